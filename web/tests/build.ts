import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the program, with the committed bundle in it, for all the tests. */
export default function build(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "oware-"));
  process.env.OWARE_PROGRAM = join(folder, "oware");
  execFileSync("go", ["build", "-pgo=off", "-o", process.env.OWARE_PROGRAM, "../cmd/oware"], { stdio: "inherit" });
  return () => rmSync(folder, { recursive: true });
}
