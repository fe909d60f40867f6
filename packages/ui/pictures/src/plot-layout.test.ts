import { unwrap } from "@pj/base";
import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { plotLayout } from "./index.js";

/** Draws one plot of ten seconds at 200 Hz: a circle that is run through 20 times a second, and a growing value. */
async function drawn(plot) {
  const runtime = new Runtime();
  runtime.append("run", (view) => {
    const topic = unwrap(view.ensureTopic("t"));
    for (let i = 0; i < 2000; i++) {
      const values = [Math.cos(0.2 * Math.PI * i), Math.sin(0.2 * Math.PI * i), 10 ** (i / 500), i < 2 ? i : null];
      unwrap(view.appendRecord(topic, BigInt(5e6 * i), ["x", "y", "growth", "brief"], values));
    }
  });
  const layout = { tabs: [{ name: "a", kind: "column", panes: [plot] }], derived: [], offsets: [] };
  const { bytes, problems } = await plotLayout(runtime, layout, { format: "svg", widthPx: 800, heightPx: 400 });
  const svg = new TextDecoder().decode(bytes);
  const texts = Array.from(svg.matchAll(/<text x="([\d.]+)"[^>]*>([^<]*)</g), ([, x, text]) => ({
    x: Number(x),
    text,
  }));
  const path = /<path d="(.*?)"/.exec(svg)?.[1] ?? "";
  const points = Array.from(path.matchAll(/[ML]([-\d.]+) ([-\d.]+)/g), ([, x, y]) => ({ x: Number(x), y: Number(y) }));
  return { svg, problems, texts, points, labels: texts.map(({ text }) => text) };
}

const extent = (values) => Math.max(...values) - Math.min(...values);

test("with equal scales, a circle is as wide as it is high", async () => {
  const { points, problems } = await drawn({ kind: "xy", pairs: [{ x: "x", y: "y" }], equalScales: true });
  const ratio = extent(points.map(({ y }) => y)) / extent(points.map(({ x }) => x));
  // Its ten corners include both ends of x, and neither of y.
  expect([ratio, problems]).toEqual([expect.closeTo(Math.sin(0.4 * Math.PI), 2), []]);
});

test("a spectrum's peak stands at its frequency's tick, and a series that is too short is named", async () => {
  const { points, texts, labels } = await drawn({ kind: "spectrum", series: [{ path: "x" }, { path: "brief" }] });
  const peak = points.reduce((best, point) => (point.y < best.y ? point : best));
  // A line's points count from the corner of the plotting area.
  const [zero, twenty] = ["0", "20"].map((label) => texts.find(({ text }) => text === label).x);
  expect(Math.abs(zero + peak.x - twenty)).toBeLessThan(8);
  expect(labels).toContain("Too few numeric samples in brief");
});

test("on a log axis, growth by a steady factor is a straight line between ticks at powers of ten", async () => {
  const { points, labels } = await drawn({ kind: "time", series: [{ path: "growth" }], left: { log: true } });
  const [first, last] = [points[0], points.at(-1)];
  const offLine = ({ x, y }) => Math.abs(y - first.y - ((x - first.x) * (last.y - first.y)) / (last.x - first.x));
  expect(first.y - last.y).toBeGreaterThan(200);
  expect(Math.max(...points.map(offLine))).toBeLessThan(1);
  expect(labels).toEqual(expect.arrayContaining(["10", "100"]));
});

test.each(["histogram", "spectrogram"])("a %s names what is not loaded, and draws the rest", async (kind) => {
  const { labels, problems } = await drawn({ kind, series: [{ path: "x" }, { path: "nothing" }] });
  expect(labels).toEqual(expect.arrayContaining(["x", "nothing (not loaded)"]));
  expect(labels.filter((label) => label.startsWith("Too few"))).toEqual([]);
  expect(problems.map(({ code }) => code)).toEqual(["unknown-series"]);
});
