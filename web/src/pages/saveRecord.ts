import { call, download } from "../api/client";

/** Downloads a stored game, and returns why another program will not open it, if that is known. */
export async function saveRecord(id: string): Promise<string | undefined> {
  await download("gameRecord", { id });
  try {
    return (await call("writeStudy", await call("gameStudy", { id }))).caution;
  } catch {
    return undefined; // a room gives no study while it runs
  }
}
