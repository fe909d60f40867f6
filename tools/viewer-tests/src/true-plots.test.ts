import { expect, test } from "vitest";
import { canvasTextsOf, describeCharts, inkSizeOf, showCharts } from "../test/charts.js";
import { cameras, depthRow, table } from "../test/recordings.js";
import { expectSoon } from "../test/viewer.js";

const turn = (i) => (2 * Math.PI * i) / 100;
const lap = (lift) =>
  table(101, (i) => ({
    time: i,
    x: Math.cos(turn(i)),
    y: Math.sin(turn(i)),
    up: lift + i / 100,
    still: 3,
    narrow: 1e6 + 0.51 + (i % 2) * 0.08,
    huge: 10 ** (i / 20),
  }));
const files = { "lap.csv": lap(0) };

const labelsOf = async (plot, side) =>
  (await canvasTextsOf(plot)).filter(({ align }) => align === side).map(({ text }) => text);
const namesOf = (plot) => plot.getByRole("group").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

describeCharts("what a plot shows is true", () => {
  test("a circle is round with equal scales, at any size", async () => {
    const page = await showCharts('<pj-xy-plot series="x, y"></pj-xy-plot>', { files });
    const plot = page.locator("pj-xy-plot");
    const aspect = () => inkSizeOf(plot).then(([width, height]) => width / height);
    await expectSoon(aspect).toBeGreaterThan(3);
    await plot.evaluate((element) => element.toggleAttribute("equal-scales"));
    await expectSoon(aspect).toBeCloseTo(1, 1);
    await plot.evaluate((element) => void (element.style.cssText = "width: 250px; height: 700px"));
    await expectSoon(async () => [(await inkSizeOf(plot))[0] < 170, await aspect()]).toEqual([
      true,
      expect.closeTo(1, 1),
    ]);
  });

  test("hiding, removing or lacking a series leaves the other pairs as they are", async () => {
    const page = await showCharts('<pj-xy-plot editable series="none, up, x, y, up, still"></pj-xy-plot>', { files });
    const plot = page.locator("pj-xy-plot");
    const drawn = async () => (await plot.evaluate((element) => element.toSvg())).match(/\w+ against \w+/g);
    expect(await drawn()).toEqual(["y against x", "still against up"]);
    await plot.getByRole("button", { name: "x", exact: true }).click();
    expect(await drawn()).toEqual(["still against up"]);
    await plot.getByRole("button", { name: "Remove y" }).click();
    await expectSoon(() => namesOf(plot)).toEqual(["none", "up", "up", "still"]);
    expect(await drawn()).toEqual(["still against up"]);
  });

  test("a constant in decibels is a line, and is called a constant", async () => {
    const page = await showCharts('<pj-spectrum-plot series="still" decibels></pj-spectrum-plot>', { files });
    const plot = page.locator("pj-spectrum-plot");
    await expectSoon(async () => (await inkSizeOf(plot))[0]).toBeGreaterThan(1000);
    expect(await plot.locator(".note").textContent()).toBe("constant");
    expect(await labelsOf(plot, "right")).toContain("A constant is drawn at -200 dB");
  });

  test("an axis has more than one label, however narrow its values or small its plot", async () => {
    const sizes = ["height: 260px", "height: 90px; width: 150px"];
    const plots = sizes.flatMap((size) =>
      ["narrow", "still", "up"].map((series) => `<pj-plot series="${series}" style="${size}"></pj-plot>`),
    );
    const page = await showCharts(plots.join(""), { files });
    for (const plot of await page.locator("pj-plot").all())
      for (const side of ["right", "center"]) expect(new Set(await labelsOf(plot, side)).size).toBeGreaterThan(1);
  });

  test("a second axis has its own scale and unit, and may be logarithmic", async () => {
    const page = await showCharts(
      `<pj-plot editable series="up, huge" right='{"log": true, "unit": "Pa"}'></pj-plot>`,
      { files },
    );
    const plot = page.locator("pj-plot");
    await plot.getByRole("button", { name: "Right axis for huge" }).click();
    await expectSoon(() => labelsOf(plot, "left")).toEqual(expect.arrayContaining(["Pa", "1", "100", "10000"]));
    expect(await labelsOf(plot, "right")).toEqual(expect.arrayContaining(["0", "1"]));
  });

  test("a narrow legend keeps the parts of names that tell them apart", async () => {
    const stem = "vehicle.estimator.local_position.setpoint";
    const names = [`left.${stem}.q[0]`, `left.${stem}.q[1]`, `right.${stem}.q[1]`];
    const page = await showCharts(`<pj-plot style="width: 260px" series="${names.join()}"></pj-plot>`, {
      files: { "a.csv": table(2, (i) => ({ time: i, ...Object.fromEntries(names.map((name) => [name, i])) })) },
    });
    const whole = await page
      .locator(".path")
      .evaluateAll((paths) =>
        paths.map((path) =>
          [...path.children].filter((part) => part.scrollWidth <= part.clientWidth).map((part) => part.textContent),
        ),
      );
    expect(whole).toEqual([
      ["left.", "q[0]"],
      ["left.", "q[1]"],
      ["right.", "q[1]"],
    ]);
    const svg = await page.locator("pj-plot").evaluate((plot) => plot.toSvg());
    expect(svg.match(/>\w+\.….*?</g)).toEqual(
      [/left.*q\[0\]/, /left.*q\[1\]/, /right.*q\[1\]/].map((name) => expect.stringMatching(name)),
    );
  });

  test("a double click shows everything, and leaves the cursors where they were", async () => {
    const page = await showCharts('<pj-plot series="up"></pj-plot>', { files });
    const plot = page.locator("pj-plot");
    await plot.evaluate(({ timeline }) => {
      timeline.show({ min: 10_000_000_000n, max: 30_000_000_000n });
      timeline.goTo(12_000_000_000n);
    });
    await page.getByRole("application").dblclick();
    expect(
      await plot.evaluate(({ timeline: { chosenRange, cursor, isPinned } }) => [chosenRange, cursor, isPinned]),
    ).toEqual([undefined, 12_000_000_000n, true]);
  });

  test("a double click in the picker picks once", async () => {
    const page = await showCharts('<pj-series-picker for="p"></pj-series-picker><pj-plot id="p"></pj-plot>', { files });
    await page.evaluate(() =>
      document.addEventListener("pj-pick", () => (globalThis.picks = (globalThis.picks ?? 0) + 1)),
    );
    await page.getByRole("treeitem", { name: "lap/up" }).dblclick();
    await expectSoon(() => namesOf(page.locator("pj-plot"))).toEqual(["lap/up"]);
    expect(await page.evaluate(() => picks)).toBe(1);
  });

  test("each overlaid run has one style, in every plot", async () => {
    const page = await showCharts(
      '<pj-plot series="lap:up, next:up, lap:x, next:x"></pj-plot><pj-plot series="next:y, lap:y"></pj-plot>',
      { files: { ...files, "next.csv": lap(1) } },
    );
    const dashed = await page.locator(".swatch").evaluateAll((all) => all.map(({ style }) => style.background !== ""));
    expect(dashed).toEqual([false, true, false, true, true, false]);
    const svg = await page
      .locator("pj-plot")
      .first()
      .evaluate((plot) => plot.toSvg());
    expect(svg.match(/<path .*/g).map((path) => path.includes("dasharray"))).toEqual([false, true, false, true]);
  });

  test("a note stands at its time, also in a picture", async () => {
    const page = await showCharts('<pj-plot series="up"></pj-plot>', { files });
    const plot = page.locator("pj-plot");
    await plot.evaluate((element) => void (element.notes = [{ from: "40000000000", text: "<gust>" }]));
    const texts = await canvasTextsOf(plot);
    const [note, tick] = ["<gust>", "40"].map((wanted) => texts.find(({ text }) => text === wanted).x);
    expect(Math.abs(note - tick)).toBeLessThan(10);
    expect(await plot.evaluate((element) => element.toSvg())).toContain(">&#60;gust&#62;<");
  });

  test("a plot is copied as PNG or SVG", async () => {
    const page = await showCharts('<pj-plot series="up" style="width: 500px"></pj-plot>', { files });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const copied = await page.locator("pj-plot").evaluate(async (plot) => {
      await plot.copy("png");
      const { width } = await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png"));
      await plot.copy("svg");
      return [width, await navigator.clipboard.readText()];
    });
    expect(copied).toEqual([1000, expect.stringMatching(/^<svg .*<path .*>up</s)]);
  });

  test("a camera is listed once, and is stepped through frame by frame as its size changes", async () => {
    const widths = [100, 100, 200, 100];
    const front = {
      topic: "/front",
      encoding: "mono8",
      widths,
      payloads: widths.map((width) => Buffer.alloc(width, 9)),
    };
    const page = await showCharts(
      '<pj-series-picker></pj-series-picker><pj-image-plot topic="/front"></pj-image-plot>',
      {
        files: { "cameras.mcap": cameras([front]) },
      },
    );
    expect(await page.getByRole("treeitem", { name: /front/ }).count()).toBe(1);
    const caption = () => page.locator("pj-image-plot footer span").textContent();
    for (const [button, width, second] of [
      ["Previous", 200, 3],
      ["Previous", 100, 2],
      ["Next", 200, 3],
      ["Next", 100, 4],
    ]) {
      await page.getByRole("button", { name: `${button} image` }).click();
      await expectSoon(caption).toBe(`${width} × 1 · mono8 · ${second}.000 s`);
    }
  });

  test("a compressedDepth image shows differences in its lower eight bits", async () => {
    const depth = { topic: "/depth", encoding: "16UC1; compressedDepth png", payloads: [depthRow([1030, 1060, 1090])] };
    const page = await showCharts('<pj-image-plot topic="/depth"></pj-image-plot>', {
      files: { "a.mcap": cameras([depth]) },
    });
    const pixels = await page
      .locator("canvas")
      .evaluate((canvas) => [
        ...new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, 1).data.buffer),
      ]);
    expect([pixels.length, new Set(pixels).size]).toEqual([3, 3]);
  });
});
