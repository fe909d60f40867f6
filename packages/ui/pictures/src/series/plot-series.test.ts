import { stripVTControlCharacters } from "node:util";
import { unwrap } from "@pj/base";
import { Runtime, SelectedData } from "@pj/runtime";
import { expect, test } from "vitest";
import { plotSeries, plotText } from "../index.js";

function selectionOf(paths, options) {
  const runtime = new Runtime();
  runtime.append("bench", (view) => {
    const topic = unwrap(view.ensureTopic("t"));
    for (let row = 0; row < 10; row++)
      unwrap(
        view.appendRecord(
          topic,
          BigInt(row * 1e9),
          paths,
          paths.map((_, i) => row + i),
        ),
      );
  });
  return new SelectedData(runtime, options);
}

test("a picture has the size that is asked for, and names each series", async () => {
  const bytes = await plotSeries(selectionOf(["volts", "amps"]), { format: "svg", widthPx: 640, heightPx: 480 });
  const svg = new TextDecoder().decode(bytes);
  expect(svg).toMatch(/^<svg [^>]*width="640" height="480"/);
  expect(["t/volts", "t/amps"].filter((name) => svg.includes(`>${name}</text>`))).toHaveLength(2);
});

test("text fits its width, and has a panel for each series unless it has colours", () => {
  const data = selectionOf(["a", "b"]);
  const plain = plotText(data, { columns: 50, rows: 12 });
  const colored = plotText(data, { columns: 50, rows: 12, color: true });
  expect(plain.map(stripVTControlCharacters)).toEqual(plain);
  expect(Math.max(...plain.map(({ length }) => length))).toBeLessThanOrEqual(50);
  expect([plain, colored].map((lines) => lines.filter((line) => line.includes("━━")).length)).toEqual([2, 1]);
});

test("a legend in colour breaks between names", () => {
  const data = selectionOf(["a", "b", "c"].map((letter) => letter.repeat(18)));
  const lines = plotText(data, { columns: 60, rows: 8, color: true });
  expect(lines.slice(0, 3).map((line) => line.split("━━").length - 1)).toEqual([2, 1, 0]);
});

test("what cannot be drawn is refused in a program's terms", async () => {
  const many = selectionOf(Array.from({ length: 13 }, (_, i) => `v${i}`));
  await expect(plotSeries(many, { format: "svg" })).rejects.toThrow('at most 12 with `series`, as in `series: "t/v0"`');
  await expect(plotSeries(selectionOf(["a"]), { format: "svg", widthPx: NaN })).rejects.toThrow("`widthPx`");
  expect(() => plotText(selectionOf(["a"]), { rows: 0 })).toThrow("`rows`");
  expect(() => plotText(selectionOf(["a"], { from: "100s" }))).toThrow(expect.objectContaining({ code: "no-samples" }));
});
