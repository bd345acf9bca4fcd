// Runs a Go program under Node, with its kernel: node run.mjs WASM_EXEC_JS PROGRAM ARGUMENTS...

import fs from "node:fs";
import { createRequire } from "node:module";
import { instantiate } from "../../../../web/src/device/kernel.js";

const [loader, program, ...args] = process.argv.slice(2);
globalThis.fs = fs;
globalThis.crypto ??= (await import("node:crypto")).webcrypto;
createRequire(import.meta.url)(loader);
const go = new Go();
go.argv = [program, ...args];
go.exit = process.exit;
await go.run(await instantiate(fs.readFileSync(program), go.importObject));
