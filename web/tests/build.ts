import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const go = (...args: string[]) => execFileSync("go", args, { cwd: "..", stdio: "inherit" });

/** Builds the program, with the committed bundle in it, for all the tests. OWARE_SIDE=worker builds the core in too. */
export default function build(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "oware-"));
  const offline = process.env.OWARE_SIDE === "worker";
  process.env.OWARE_PROGRAM = join(folder, "oware");
  if (offline) go("run", "./cmd/oware-site", "--embed");
  go("build", "-pgo=off", `-tags=${offline ? "offline" : ""}`, "-o", process.env.OWARE_PROGRAM, "./cmd/oware");
  return () => rmSync(folder, { recursive: true });
}
