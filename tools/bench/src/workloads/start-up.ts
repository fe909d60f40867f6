import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { assert } from "@pj/base";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";

const STARTS = 5;

function starting(script: string, args: readonly string[], expected: RegExp): Side<string[]> {
  return {
    run: () =>
      Array.from({ length: STARTS }, () =>
        execFileSync(process.execPath, [fileURLToPath(script), ...args], { encoding: "utf8" }),
      ),
    check: (outputs) =>
      assert(
        outputs.every((output) => expected.test(output)),
        "the script prints what it should",
      ),
  };
}

/** `pj --help`, against a script that does nothing. */
export const helpStart: Workload = {
  name: "help_start",
  kind: "growth",
  unit: "ms",
  target: 2,
  measure() {
    const help = starting(import.meta.resolve("@pj/cli/bin/pj.js"), ["--help"], /^Usage: pj/);
    return race(1e6 * STARTS, help, starting(import.meta.resolve("../yardsticks/empty-script.js"), [], /^$/));
  },
};
