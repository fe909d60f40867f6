// Tests run against the source, of which the compiled kernels are a part. After a pull those may be out of date.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

const DATASTORE = new URL("../../packages/datastore/", import.meta.url);

const changedAt = (path) => statSync(new URL(path, DATASTORE), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function setup() {
  if (changedAt("src/kernels/wasm.generated.ts") >= changedAt("assembly/kernels.ts")) return;
  execFileSync(process.execPath, ["assembly/compile.js"], { cwd: DATASTORE, stdio: "inherit" });
}
