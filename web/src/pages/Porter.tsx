import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { isOffline } from "../api/error";
import { attendance } from "../player/attendance";
import { owner } from "../player/me";
import { useClubPages } from "./useClubPages";

const askAgainMs = 10_000;

/** Calls a club's member to their tournament games. For anybody else it fetches none of the clubs' code. */
export function Porter({ path }: { path: string }) {
  const named = owner.use().name !== "";
  const { inClub } = attendance.use();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!named || inClub) return;
    let retry: ReturnType<typeof setTimeout> | undefined;
    call("listClubs", {}).then(
      ({ clubs }) => clubs.length > 0 && attendance.set({ inClub: true }),
      (failure) => {
        if (isOffline(failure)) retry = setTimeout(() => setFailures(failures + 1), askAgainMs);
      },
    );
    return () => clearTimeout(retry);
  }, [named, inClub, failures]);
  return named && inClub ? <Calling path={path} /> : null;
}

function Calling({ path }: { path: string }) {
  const { pages } = useClubPages();
  return pages ? <pages.Summons path={path} /> : null;
}
