import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const go = (...args: string[]) => execFileSync("go", args, { cwd: "..", stdio: "inherit" });

/** Builds the program for all the tests: as `go install` gives it, and with the core for the browser in it. */
export default function build(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "oware-"));
  process.env.OWARE_PROGRAMS = folder;
  go("run", "./cmd/oware-site", "--embed");
  go("build", "-pgo=off", "-o", join(folder, "server"), "./cmd/oware");
  go("build", "-pgo=off", "-tags=offline", "-o", join(folder, "worker"), "./cmd/oware");
  process.env.OWARE_SITE = join(folder, "site");
  go("run", "./cmd/oware-site", process.env.OWARE_SITE);
  return () => rmSync(folder, { recursive: true });
}
