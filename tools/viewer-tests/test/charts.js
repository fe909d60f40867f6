// Tests of the chart elements on a bare page.
import { afterAll, beforeAll } from "vitest";
import { startChartsPage } from "./charts-page.js";
import { describeInBrowser, openPage } from "./viewer.js";

let served;

/** Declares tests that may call `showCharts`. */
export function describeCharts(name, declare) {
  describeInBrowser(name, () => {
    beforeAll(async () => (served = await startChartsPage()));
    afterAll(() => served?.stop());
    declare();
  });
}

/** Opens a page with some elements, once they have drawn the files, which are given as `{ name: content }`. */
export async function showCharts(markup, { files, ...options }) {
  const page = await openPage(served.url, options);
  const bytes = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  await page.evaluate(
    async ([html, all]) => {
      await connect();
      for (const [name, content] of all) await client.open(new File([Uint8Array.from(content)], name));
      await show(html);
    },
    [markup, bytes],
  );
  return page;
}

/** The width and height, in pixels, of what a plot has drawn in any strong colour. */
export function inkSizeOf(plot) {
  return plot.locator("canvas").evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [xs, ys] = [new Set(), new Set()];
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 3] < 128 || Math.abs(data[i] - data[i + 2]) < 90) continue;
      xs.add((i / 4) % width);
      ys.add(Math.floor(i / 4 / width));
    }
    return [xs, ys].map((all) => (all.size > 0 ? Math.max(...all) - Math.min(...all) + 1 : 0));
  });
}

/** The texts that a plot's canvas gets when it is drawn again, each with its place and alignment. */
export function canvasTextsOf(plot) {
  return plot.evaluate(async (element) => {
    await element.whenReady();
    const context = element.shadowRoot.querySelector("canvas").getContext("2d");
    let texts = [];
    context.clearRect = (...box) => ((texts = []), Object.getPrototypeOf(context).clearRect.apply(context, box));
    context.fillText = (text, x) => texts.push({ text, x: x + context.getTransform().e, align: context.textAlign });
    const drawn = new Promise((resolve) => element.addEventListener("pj-draw", resolve, { once: true }));
    dispatchEvent(new Event("resize"));
    await drawn;
    delete context.fillText;
    delete context.clearRect;
    return texts;
  });
}
