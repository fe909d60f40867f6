import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { enter, fromMenu, inkOf, plot, press, showRange, valueOf } from "../test/page.js";
import { cameras, png, table } from "../test/recordings.js";
import { PJ } from "../test/servers.js";
import { describeInBrowser, expectSoon, openPage, openViewer, view, WAYS, writeFiles } from "../test/viewer.js";

const open = (csv) => openViewer("static files", writeFiles({ "t.csv": csv }));
const rangeOf = (page) =>
  Promise.all(["Start", "End"].map(async (end) => Number(await page.getByLabel(`${end} of the view`).inputValue())));

describeInBrowser("plots", () => {
  test.each(WAYS)("show the images of an archived recording, from %s", async (way) => {
    const topics = [{ topic: "/front", encoding: "png", payloads: [png([0, 255, 0]), png([0, 255, 0])] }];
    const [archive, file] = writeFiles({ "fleet.zip": "", "cameras.mcap": cameras(topics) });
    execFileSync(process.execPath, [PJ, "archive", archive, file, "--force", "--quiet"]);
    const page = await openViewer(way, [archive]);
    await page.getByRole("tab", { name: "Search" }).click();
    await enter(page, "Condition", '{format} == "png"');
    await page.locator(".match").click();
    await page.getByLabel("Search series").fill("/front");
    await page.getByRole("treeitem", { name: "/front", exact: true }).click();
    const pixel = (canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data];
    await expectSoon(() => page.locator("pj-image-plot canvas").evaluate(pixel)).toEqual([0, 255, 0, 255]);
  });

  test("show a one-sample spike at every zoom, where it belongs", async () => {
    const page = await open(
      table(200_001, (i) => ({ time: i / 1000, v: i === 123_457 ? 9 : ((i * 7919) % 100) / 100 })),
    );
    await plot(page, "t/v");
    for (const width of [200, 20, 2, 0.02, 0.000_002]) {
      await showRange(page, (123.457 - 0.6 * width).toFixed(9), (123.457 + 0.4 * width).toFixed(9));
      const ink = await inkOf(page, 0);
      const top = Math.max(...ink);
      const columns = ink.flatMap((height, x) => (height === top ? [x / ink.length] : []));
      expect(top).toBeGreaterThan(0.9);
      expect((columns[0] + columns.at(-1)) / 2).toBeCloseTo(0.6, 2);
    }
  });

  test("leave a gap for NaN, step through bools, and survive flat and huge values", async () => {
    const page = await open(
      table(11, (i) => ({
        time: i,
        gappy: i === 5 ? "NaN" : i + 0.5,
        armed: i > 3,
        flat: 1.5,
        huge: i % 2 ? 1.7e308 : -1.7e308,
      })),
    );
    const inkAlone = async (path) => {
      await plot(page, path);
      const ink = await inkOf(page, 0);
      await plot(page, path);
      return (share) => ink[Math.round(share * ink.length)];
    };
    const gappy = await inkAlone("t/gappy");
    expect([0.35, 0.45, 0.55, 0.65].map((share) => gappy(share) === null)).toEqual([false, true, true, false]);
    expect(gappy(0.38)).toBeGreaterThan(gappy(0.32));
    const armed = await inkAlone("t/armed");
    expect(armed(0.38)).toBe(armed(0.12));
    expect(armed(0.42)).toBeGreaterThan(0.9);
    expect((await inkAlone("t/flat"))(0.55)).toBeCloseTo(0.5, 1);
    expect((await inkAlone("t/huge"))(0.05)).not.toBeNull();
  });

  test("follow the pointer and the keys", async () => {
    const page = await open(table(101, (i) => ({ time: i, v: i * i, mode: i < 50 ? "hover" : "land" })));
    await page.getByRole("tree").waitFor();
    await page.keyboard.press("/");
    await page.keyboard.type("t/v");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await page.getByRole("treeitem", { name: "t/mode" }).dragTo(page.getByRole("region", { name: "Time plot" }));
    const box = await page.locator(".gestures").boundingBox();
    const moveTo = (share) => page.mouse.move(box.x + share * box.width, box.y + box.height / 2);
    await moveTo(0.705);
    await expectSoon(() => Promise.all([valueOf(page, "t/v"), valueOf(page, "t/mode")])).toEqual(["4900", "land"]);
    await expectSoon(() => page.getByRole("treeitem", { name: "t/v" }).locator("output").textContent()).toBe("4900");

    const drag = async (from, to) => {
      await moveTo(from);
      await page.mouse.down();
      await moveTo(to);
      await page.mouse.up();
    };
    const expectRange = (range) => expectSoon(async () => (await rangeOf(page)).map(Math.round)).toEqual(range);
    await page.keyboard.down("Shift");
    await drag(0.2, 0.6);
    await page.keyboard.up("Shift");
    await expectRange([20, 60]);
    await drag(0.75, 0.5);
    await expectRange([30, 70]);
    await page.mouse.wheel(0, -400 * Math.LN2);
    await expectRange([40, 60]);
    await page.keyboard.press("ArrowRight");
    await expectRange([42, 62]);
    await page.keyboard.press("f");
    await expectRange([0, 100]);

    await enter(page, "Cursor", "98.5");
    await page.keyboard.press(".");
    await expectSoon(() => valueOf(page, "t/v")).toBe("9801");
    await page.getByLabel("Speed").selectOption("10×");
    await press(page, "Play");
    await expectSoon(() => valueOf(page, "t/v")).toBe("10000");
  });

  test("give the spectrum and the XY curve of the visible range", async () => {
    const page = await open(
      table(4000, (i) => ({
        time: i / 1000,
        x: i / 1000,
        y: 2 * Math.sin((2 * Math.PI * (i < 2000 ? 125 : 250) * i) / 1000),
      })),
    );
    await plot(page, "t/x");
    await plot(page, "t/y");
    await fromMenu(page, "Spectrum");
    await fromMenu(page, "XY plot");
    await page.getByLabel("Colour by").selectOption("t/x");
    const peak = page.getByRole("region", { name: "Spectrum" }).getByRole("group", { name: "t/y" }).locator(".note");
    for (const [from, to, hertz] of [
      ["0.5", "1.5", 125],
      ["2.5", "3.5", 250],
    ]) {
      await showRange(page, from, to);
      await expectSoon(() => peak.textContent()).toBe(`peak 2 at ${hertz} Hz`);
      await expectSoon(() => page.locator("pj-xy-plot .shade").allTextContents()).toEqual([from, to]);
    }
  });

  test("colour an XY curve with a plugin's map", async () => {
    const [csv, plugin] = writeFiles({
      "t.csv": table(101, (i) => ({ time: i, x: i, y: i })),
      "limit.mjs": `export const manifest = { name: "limit", contractVersion: 1 };
        export const runToolbox = (view) => view.colorMaps.registerMap("limit", (v) => (v > 75 ? "#f00" : "#0f0"));`,
    });
    const page = await openPage((await view([csv, "--plugin", plugin])).url);
    await plot(page, "t/x");
    await plot(page, "t/y");
    await fromMenu(page, "XY plot");
    await page.getByLabel("Colour by").selectOption("t/x");
    const shareOfRed = (canvas) => {
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const [red, green] = [0xff0000ff, 0xff00ff00].map((color) => pixels.filter((each) => each === color).length);
      return red / (red + green);
    };
    const canvas = page.getByRole("region", { name: "XY plot" }).locator("canvas");
    await expectSoon(() => canvas.evaluate(shareOfRed)).toBeCloseTo(0.25, 1);
    expect(await page.locator("pj-xy-plot .ramp").getAttribute("style")).toMatch(/\(0, 255, 0\).*\(255, 0, 0\)\)/);
  });

  test.each(WAYS)("show the JPEG, PNG or raw image at the cursor, from %s", async (way) => {
    const colors = [
      [255, 0, 0],
      [0, 0, 255],
    ];
    const encoder = await openViewer("static files", []);
    const jpegs = await encoder.evaluate(
      (all) =>
        all.map((rgb) => {
          const context = Object.assign(document.createElement("canvas"), { width: 8, height: 8 }).getContext("2d");
          context.fillStyle = `rgb(${rgb.join()})`;
          context.fillRect(0, 0, 8, 8);
          return context.canvas.toDataURL("image/jpeg", 1).split(",")[1];
        }),
      colors,
    );
    const topics = [
      { topic: "/jpeg", encoding: "jpeg", payloads: jpegs.map((text) => Buffer.from(text, "base64")) },
      { topic: "/png", encoding: "png", payloads: colors.map(png) },
      // Its one row is padded, as fewer bytes than the array limit would become fields.
      {
        topic: "/raw",
        encoding: "bgr8",
        payloads: colors.map((rgb) => Buffer.alloc(99, Buffer.from(rgb.toReversed()))),
      },
    ];
    const page = await openViewer(way, writeFiles({ "cameras.mcap": cameras(topics) }));
    for (const { topic } of topics) {
      await page.getByLabel("Search series").fill(topic);
      await page.getByRole("treeitem", { name: topic, exact: true }).click();
    }
    const pixels = () =>
      page
        .locator("pj-image-plot canvas")
        .evaluateAll((all) =>
          all.map((canvas) =>
            Array.from(
              canvas.getContext("2d").getImageData(0, 0, 1, 1).data.slice(0, 3),
              (level) => 255 * Math.round(level / 255),
            ),
          ),
        );
    for (const [time, color] of [
      ["1.999", colors[0]],
      ["2", colors[1]],
    ]) {
      await enter(page, "Cursor", time);
      await expectSoon(pixels).toEqual([color, color, color]);
    }
    await enter(page, "Cursor", "0.5");
    await expectSoon(() => page.getByText("No image at or before the cursor").count()).toBe(3);
  });

  test("are chosen from 100,000 fields, of which only those in view are on the page", async () => {
    const wide = (i) =>
      Object.fromEntries([["time", i], ...Array.from({ length: 10_000 }, (_, field) => [`f${field}`, field + i])]);
    const csv = table(2, wide);
    const page = await openViewer(
      "pj view",
      writeFiles(Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`run${i}.csv`, csv]))),
    );
    await page.getByRole("tab", { name: "Runs 10" }).waitFor();
    expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
    await page.getByRole("tree").evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
    await expectSoon(() => page.getByRole("treeitem", { name: "run9/f9999" }).locator("output").textContent()).toBe(
      "10000",
    );
    await plot(page, "run7/f4321");
    await expectSoon(() => valueOf(page, "run7.csv:run7/f4321")).toBe("4322");
  });
});
