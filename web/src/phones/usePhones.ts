import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import type { Phones } from "../api/generated";
import { observable } from "../observable";
import { hostKey } from "./key";

export interface PhonesSwitch {
  /** Only for the person at the machine that runs Oware. Null for anybody else, and undefined until that is known. */
  phones: Phones | null | undefined;
  problem: string;
  turn: (open: boolean, address?: string) => void;
}

/** A dialog and the page under it may each have the switch. */
const last = observable<Pick<PhonesSwitch, "phones">>({ phones: undefined });
const setPhones = (phones: Phones | null) => last.set({ phones });

/** Calls back when links have to be asked for again, since they name another address. */
export function usePhones(onChange?: () => void): PhonesSwitch {
  const { key } = hostKey.use();
  const { phones } = last.use();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    if (!key) return;
    const read = () =>
      call("readPhones", { key }).then(
        (found) => setPhones(found.yours ? found : null),
        () => undefined, // the page around it tells of a lost connection
      );
    void read();
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, [key]);
  function turn(open: boolean, address = ""): void {
    setProblem("");
    call("letPhones", { key, open, address }).then(
      (now) => {
        setPhones(now);
        onChange?.();
      },
      (error) => setProblem(messageOf(error)),
    );
  }
  return { phones: key ? phones : null, problem, turn };
}
