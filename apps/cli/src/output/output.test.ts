import { expect, onTestFinished, test, vi } from "vitest";
import { ProgressBar } from "./progress-bar.js";
import { summaryLines } from "./summary-text.js";

test("a summary sorts topics, and shows a float32 parameter with its own digits", () => {
  const topics = ["_log", "m10", "Zed", "m2"].map((name) => ({ name, rows: 0, fields: [] }));
  const metadata = { gain: Math.fround(0.2), exact: 0.1 + 0.2, count: 16_777_216 };
  const text = summaryLines({ name: "a", storedBytes: 0, metadata, topics, objectTopics: [] }).join("\n");
  expect(text).toMatch(/m2 .*m10 .*Zed .*_log .*gain +0\.2\n.*0\.30000000000000004\n.*16777216/s);
});

test.each([
  [true, false, [`\r${"█".repeat(12)}${"░".repeat(12)}  50% a\x1b[K`, "\r\x1b[K"]],
  [true, true, []],
  [false, false, []],
])("the progress bar of a long load, with terminal %s and quiet %s", (isTTY, isQuiet, expected) => {
  const written = [];
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, "stderr", "get").mockReturnValue({ isTTY, write: (text) => written.push(text) });
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const bar = new ProgressBar(isQuiet);
  bar.update("a", 1, 4);
  now.mockReturnValue(1000);
  bar.update("a", 2, 4);
  bar.clear();
  expect(written).toEqual(expected);
});
