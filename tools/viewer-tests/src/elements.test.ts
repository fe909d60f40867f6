import { expect, test } from "vitest";
import { describeCharts, showCharts } from "../test/charts.js";
import { clientAndChartsBytes } from "../test/charts-page.js";
import { inkOf } from "../test/page.js";
import { cameras, png, table } from "../test/recordings.js";
import { expectSoon, openPage, view, writeFiles } from "../test/viewer.js";

const FLIGHT = table(1001, (i) => ({
  time: i / 10,
  volts: (16.5 - i / 500).toFixed(3),
  "motor amps": (5 + 2 * Math.sin((2 * Math.PI * 1.25 * i) / 10)).toFixed(3),
  mode: i < 500 ? "hover" : "<land>",
}));
const VOLTS = '<pj-plot series="battery/volts"></pj-plot>';

const openCharts = (markup, options) => showCharts(markup, { files: { "battery.csv": FLIGHT }, ...options });

const secondsOf = (plot) =>
  plot.evaluate(({ timeline: { range } }) => [range.min, range.max].map((ns) => Math.round(Number(ns) / 1e9)));
/** A line that spans the plot may still not count as ink in the few columns where it is blended with the grid. */
const inkedShare = (page) => inkOf(page, 0).then((ink) => ink.filter((height) => height !== null).length / ink.length);
const alertOf = (page) => page.getByRole("alert").textContent();
const codeOf = (page) => page.locator("pj-plot").evaluate((plot) => plot.error?.code);

/** Gathers the events of some types that reach the document, and gives a function that takes them. */
async function listen(page, ...types) {
  await page.evaluate((all) => {
    globalThis.heard = [];
    for (const type of all) document.addEventListener(type, ({ detail }) => heard.push([type, detail.code ?? detail]));
  }, types);
  return () => page.evaluate(() => heard.splice(0));
}

test("the client and the charts together are at most 60 kB gzipped", async () => {
  const bytes = await clientAndChartsBytes();
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

describeCharts("the chart elements", () => {
  test("draw the series that an attribute names, and follow it and their size", async () => {
    const page = await openCharts(VOLTS);
    const falling = await inkOf(page, 0);
    expect([falling[2], falling.at(-3)].map((height) => height.toFixed(1))).toEqual(["0.9", "0.1"]);
    await page.locator("pj-plot").evaluate((plot) => {
      plot.setAttribute("series", "volts, motor amps");
      plot.setAttribute("left", '{"min": 0, "max": 20}');
      plot.style.width = "482px";
    });
    await expectSoon(() => page.locator("output").allTextContents()).toEqual(["14.5", "5"]);
    const amps = await inkOf(page, 1);
    expect(amps).toHaveLength(400);
    expect(Math.max(...amps)).toBeCloseTo(7 / 20, 1);
  });

  test("share range and cursor by client, unless they have a timeline of their own, and tell of gestures", async () => {
    const page = await openCharts(VOLTS.repeat(3));
    const [first, second, own] = await page.locator("pj-plot").all();
    await own.evaluate((plot) => void (plot.timeline = new charts.Timeline()));
    const heard = await listen(page, "pj-range", "pj-cursor", "pj-change");
    await first.getByRole("application").focus();
    for (const key of ["+", "ArrowRight", ","]) await page.keyboard.press(key);
    await expectSoon(() => page.locator("output").allTextContents()).toEqual(["14.902", "14.902", "14.5"]);
    expect([await secondsOf(second), await secondsOf(own)]).toEqual([
      [30, 80],
      [0, 100],
    ]);
    await first.getByRole("button", { name: "battery/volts" }).press("Enter");
    expect(await heard()).toEqual([
      ["pj-range", { range: { min: 25_000_000_000n, max: 75_000_000_000n }, isFollowing: false }],
      ["pj-range", { range: { min: 30_000_000_000n, max: 80_000_000_000n }, isFollowing: false }],
      ["pj-cursor", { cursor: 79_900_000_000n, mark: undefined, isPinned: true }],
      ["pj-change", { series: [{ path: "battery/volts", hidden: true }] }],
    ]);
    expect(new Set(await inkOf(page, 0))).toEqual(new Set([null]));
  });

  test("are pinched with two fingers, panned with one, and tapped", async () => {
    const page = await openCharts(VOLTS, { hasTouch: true });
    const plot = page.locator("pj-plot");
    const box = await page.getByRole("application").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...shares) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: shares.map((share, id) => ({ id, x: box.x + share * box.width, y: box.y + 50 })),
      });
    const swipe = async (from, to) => {
      await touch("touchStart", ...from);
      await touch("touchMove", ...to);
      await touch("touchEnd");
    };
    await swipe([0.4, 0.6], [0.25, 0.75]);
    await expectSoon(() => secondsOf(plot)).toEqual([30, 70]);
    await swipe([0.75], [0.5]);
    await expectSoon(() => secondsOf(plot)).toEqual([40, 80]);
    await page.touchscreen.tap(box.x + box.width / 4, box.y + 50);
    const pinned = () =>
      plot.evaluate(({ timeline }) => timeline.isPinned && Math.round(Number(timeline.cursor) / 1e9));
    await expectSoon(pinned).toBe(50);
  });

  test("wait for a page's own rows, and follow them", async () => {
    const page = await openCharts('<pj-plot series="motor/rpm"></pj-plot>', { files: {} });
    await page.getByText("No data yet").waitFor();
    await page.evaluate(() => charts.timelineOf(client).follow(10_000_000_000n));
    for (const seconds of [20, 45]) {
      await page.evaluate((at) => client.appendRows("motor", [{ time: BigInt(at * 1e9), rpm: 10 * at }]), seconds);
      await expectSoon(() => page.locator("output").textContent()).toBe(`${10 * seconds}`);
      expect(await secondsOf(page.locator("pj-plot"))).toEqual([seconds - 10, seconds]);
    }
  });

  test("are ready with the rows that were just added, and while more keep coming", async () => {
    const page = await openCharts('<pj-plot series="a/x"></pj-plot><pj-xy-plot series="a/x, a/y"></pj-xy-plot>', {
      files: {},
    });
    const [shown, svg] = await page.evaluate(async () => {
      const [plot, xy] = document.body.children;
      let count = 0;
      const append = () => client.appendRows("a", [{ time: BigInt(++count * 1e9), x: count, y: -count }]);
      setInterval(append, 5);
      const values = [];
      for (let round = 0; round < 5; round++) {
        const least = count + 1;
        await append();
        await plot.whenReady();
        values.push(Number(plot.shadowRoot.querySelector("output").textContent) >= least);
      }
      return [values, await xy.toSvg()];
    });
    expect(shown).toEqual([true, true, true, true, true]);
    expect(svg).toMatch(/<path d="M[^"]*L/);
  });

  test("redraw when the page's colour scheme or properties change", async () => {
    const page = await openCharts(VOLTS);
    const has = (rgb) => () =>
      page.locator("canvas").evaluate((canvas, [red, green, blue]) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0);
      }, rgb);
    await expectSoon(has([0x2a, 0x6f, 0xe8])).toBe(true);
    await page.evaluate(() => (document.body.style.colorScheme = "dark"));
    await expectSoon(has([0x5b, 0x9d, 0xff])).toBe(true);
    await page.evaluate(() => document.body.style.setProperty("--pj-series-0", "rebeccapurple"));
    await expectSoon(has([0x66, 0x33, 0x99])).toBe(true);
  });

  test("export what they show as SVG and PNG", async () => {
    const topics = [{ topic: "/front", encoding: "png", payloads: [png([0, 255, 0]), png([0, 255, 0])] }];
    const page = await openCharts(
      `<pj-plot series="volts, mode"></pj-plot>
      <pj-xy-plot series="volts, motor amps" color-by="time"></pj-xy-plot>
      <pj-spectrum-plot series="motor amps" decibels></pj-spectrum-plot>
      <pj-image-plot topic="/front"></pj-image-plot>`,
      { files: { "battery.csv": FLIGHT, "cameras.mcap": cameras(topics) } },
    );
    expect(await page.locator("pj-spectrum-plot .note").textContent()).toMatch(/^peak [56].* dB at 1.25 Hz$/);
    const exported = await page.locator("body > *").evaluateAll((plots) =>
      Promise.all(
        plots.map(async (plot) => {
          const svg = new DOMParser().parseFromString(await plot.toSvg({ widthPx: 600 }), "image/svg+xml");
          const bitmap = await createImageBitmap(await plot.toPng({ widthPx: 600 }));
          const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
          context.drawImage(bitmap, 0, 0);
          const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
          return {
            texts: [...svg.querySelectorAll("text, parsererror")].map(({ textContent }) => textContent),
            shapes: svg.querySelectorAll("path, image").length,
            width: bitmap.width,
            isColourful: data.some((red, i) => i % 4 === 0 && Math.abs(red - data[i + 1]) > 50),
          };
        }),
      ),
    );
    const drawn = (...texts) => ({ texts: expect.arrayContaining(texts), width: 1200, isColourful: true });
    expect(exported).toMatchObject([
      { ...drawn("volts", "hover", "<land>", "15.5", "time (s)"), shapes: 1 },
      { ...drawn("motor amps against volts", "time (s): 0", "100"), shapes: 2 * 48 },
      { ...drawn("motor amps", "Amplitude in dB by frequency in Hz"), shapes: 1 },
      { texts: [], shapes: 1, isColourful: true },
    ]);
  });

  test("let a picker fill a plot, by click and by drag", async () => {
    const page = await openCharts('<pj-series-picker for="p"></pj-series-picker><pj-plot id="p" editable></pj-plot>');
    const plot = page.locator("pj-plot");
    const names = () => plot.getByRole("group").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    const heard = await listen(page, "pj-pick");
    await page.getByRole("treeitem", { name: "battery/volts" }).click();
    await page.getByRole("treeitem", { name: "battery/mode" }).dragTo(plot);
    await expectSoon(names).toEqual(["battery/volts", "battery/mode"]);
    expect(await heard()).toEqual([
      ["pj-pick", { series: [{ dataset: "battery.csv", topic: "battery", field: "volts" }], wantsNewPlot: false }],
    ]);
    await page.getByRole("treeitem", { name: "battery/volts" }).click();
    await expectSoon(names).toEqual(["battery/mode"]);
    await page.getByRole("button", { name: "Remove battery/mode" }).click();
    await expectSoon(names).toEqual([]);
  });

  test("name an unknown series until it exists, and draw the others meanwhile", async () => {
    const page = await openCharts('<pj-plot series="volts, battery/volt"></pj-plot>');
    expect(await alertOf(page)).toMatch(/"battery\/volt".*"battery\/volts"/);
    expect(await codeOf(page)).toBe("unknown-series");
    expect(await inkedShare(page)).toBeGreaterThan(0.98);
    await page.evaluate(() => client.appendRows("battery", [{ time: 0n, volt: 1 }]));
    await expectSoon(() => page.getByRole("alert").count()).toBe(0);
    await page.evaluate(() => show('<pj-image-plot topic="/front"></pj-image-plot>'));
    expect(await alertOf(page)).toContain('no image topic "/front"');
  });

  test("show a refused file until another has loaded, and then a dead worker", async () => {
    const page = await openCharts(VOLTS, { files: {} });
    const heard = await listen(page, "pj-error");
    await page.evaluate(() => client.open(new File(["\0\0\0"], "notes.xyz")).catch(() => {}));
    await expectSoon(() => alertOf(page)).toMatch(/notes.xyz.*no known format/);
    await page.evaluate((csv) => client.open(new File([csv], "battery.csv")), FLIGHT);
    await expectSoon(() => page.locator("output").textContent()).toBe("14.5");
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.evaluate(() => worker.terminate());
    await expectSoon(() => alertOf(page)).toContain("the engine has stopped");
    expect(await heard()).toEqual([
      ["pj-error", "unknown-format"],
      ["pj-error", "disconnected"],
    ]);
  });

  test("say that a socket has closed, and keep what they have drawn", async () => {
    const server = await view(writeFiles({ "battery.csv": FLIGHT }));
    const page = await openPage(server.url, { allowed: /ERR_|WebSocket/ });
    await page.getByRole("treeitem", { name: "battery/volts" }).click();
    await expectSoon(() => inkedShare(page)).toBeGreaterThan(0.98);
    await server.stop();
    await expectSoon(() => codeOf(page)).toBe("disconnected");
    expect(await page.locator("pj-plot [role=alert]").textContent()).toMatch(/^Reconnecting: /);
    expect(await inkedShare(page)).toBeGreaterThan(0.98);
  });

  test("leak nothing when they are mounted and removed 1,000 times", async () => {
    const page = await openCharts(VOLTS);
    const session = await page.context().newCDPSession(page);
    const cycle = async (count) => {
      await page.evaluate(async (rounds) => {
        const tags = ["pj-xy-plot", "pj-spectrum-plot", "pj-image-plot", "pj-series-picker"];
        globalThis.removed = [];
        for (let round = 0; round < rounds; round += 20) {
          const elements = [...Array.from({ length: 20 }, () => "pj-plot"), ...tags].map((tag) =>
            Object.assign(document.createElement(tag), { client, series: "volts, motor amps", topic: "/none" }),
          );
          document.body.append(...elements);
          // Some leave before they have asked for anything, some while they wait, and some after they have drawn.
          if (round % 60 === 20) await new Promise(requestAnimationFrame);
          if (round % 60 === 40) await Promise.all(elements.map((element) => element.whenReady()));
          for (const element of elements) element.remove();
          removed.push(...elements.map((element) => new WeakRef(element)));
        }
        await client.status();
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }, count);
      await expectSoon(async () => {
        await session.send("HeapProfiler.collectGarbage");
        return page.evaluate(() => removed.filter((element) => element.deref()).length);
      }).toBe(0);
      await page.evaluate(() => (removed = []));
      await session.send("HeapProfiler.collectGarbage");
      return { ...(await session.send("Memory.getDOMCounters")), ...(await session.send("Runtime.getHeapUsage")) };
    };
    const before = await cycle(200);
    const after = await cycle(1000);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes);
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
    expect(after.usedSize - before.usedSize).toBeLessThan(500_000);
    // The plot that stayed still works.
    await page.evaluate(() => charts.timelineOf(client).goTo(0n));
    await expectSoon(() => page.locator("output").textContent()).toBe("16.5");
  });
});
