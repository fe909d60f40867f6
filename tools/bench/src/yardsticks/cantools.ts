// cantools, in the Python that PJ_PYTHON names.
import { execFileSync, spawnSync } from "node:child_process";
import { PYTHON } from "./python.js";

/** Reads a DBC file and a candump log from standard input, and only decodes: it keeps no value. */
const SCRIPT = `
import json, sys, time, cantools
dbc, log = sys.stdin.read().split("\\0")
database = (getattr(cantools, "database", None) or cantools.db).load_string(dbc, "dbc")
best = float("inf")
for _ in range(2):
    start, rows, total = time.perf_counter(), 0, 0
    for line in log.splitlines():
        stamp, bus, frame = line.split()
        name, data = frame.split("#")
        seconds, values = float(stamp[1:-1]), database.decode_message(int(name, 16), bytes.fromhex(data))
        if name == "100":
            rows, total = rows + 1, total + values["V0"]
    best = min(best, time.perf_counter() - start)
print(json.dumps({"ns": best * 1e9, "tally": {"rows": rows, "sum": total}}))
`;

/** Whether it is installed. */
export function hasCantools(): boolean {
  return spawnSync(PYTHON, ["-c", "import cantools"]).status === 0;
}

/** Its best of two, and the count and the sum of `V0` in the frames with the id 0x100. */
export function timeCantools(dbc: string, log: Uint8Array): { ns: number; tally: unknown } {
  if (!hasCantools()) throw new Error(`${PYTHON} has no cantools; install it, or name another Python in PJ_PYTHON`);
  const input = Buffer.concat([Buffer.from(`${dbc}\0`), log]);
  return JSON.parse(execFileSync(PYTHON, ["-c", SCRIPT], { input, encoding: "utf8" })) as ReturnType<
    typeof timeCantools
  >;
}
