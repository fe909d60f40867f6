import { expect, test } from "vitest";
import { inFlags } from "./in-flags.js";

test.each([
  ['pass `timeUnit: "ms"` or `rowTime: true`', "pass --time-unit ms or --row-time"],
  ['pass `timeFormat: "%d %m"`', "pass --time-format '%d %m'"],
  ["raise `maxMemoryBytes`, or narrow `wantsTopic`", "raise --max-memory, or narrow --topic"],
  ["give it `loadScripts`, not `constructor`", "give it `loadScripts`, not `constructor`"],
])("%s", (message, reworded) => {
  expect(inFlags(message)).toBe(reworded);
});
