import { expect, test } from "vitest";
import { readTime } from "./read-time.js";
import { showExactTime } from "./times.js";

const at = (iso) => BigInt(Date.parse(iso)) * 1_000_000n;
const near = at("2025-06-01T23:59:58Z");

test.each([
  ["+2s", "2025-06-01 23:00:02.000"],
  ["23:59:59.000125", "2025-06-01 23:59:59.000125"],
  ["0:00:03", "2025-06-02 00:00:03.000"],
  ["23:30", "2025-06-01 23:30:00.000"],
  ["2025-06-01 12:00:00.5 UTC", "2025-06-01 12:00:00.500"],
])("%s is read as %s", (typed, shown) => {
  expect(showExactTime(readTime(typed, { start: at("2025-06-01T23:00:00Z"), near }).value)).toBe(shown);
});

test("a time of day is refused where times count from a boot", () => {
  expect(readTime("12:00", { start: 0n, near: 5n }).ok).toBe(false);
});
