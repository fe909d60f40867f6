import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CHROMIUM, launchChromium } from "@pj/chromium";
import { openClient as openInNode } from "@pj/client";
import { Runtime } from "@pj/runtime";
import { mount } from "@pj/server/node";
import { build } from "esbuild";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";

/** The package is given the same React as the page, and not the one that lies beside it. */
const ALIASES = {
  18: { react: "react-18", "react-dom": "react-dom-18" },
  19: { react: "react", "react-dom": "react-dom" },
};

/** Development builds, so that React warns of all that it can. */
async function bundle(name, major, platform = "browser") {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints: [`pages/app/${name}.js`],
    alias: ALIASES[major],
    conditions: ["@pj/source"],
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    logLevel: "error",
    bundle: true,
    write: false,
    platform,
  });
  return outputFiles[0].text;
}

const isSkipped = !CHROMIUM && process.env.CI !== "true" && process.env.PJ_REQUIRE_TOOLS !== "1";

describe.skipIf(isSkipped).each([18, 19])("on React %i", (major) => {
  const files = new Map();
  const server = createServer(({ url }, response) => response.end(files.get(url)));
  const pageOf = (html) => `<!doctype html><meta charset="utf-8"><main>${html}</main><script src="main.js"></script>`;
  let browser, page, origin, faults;

  beforeAll(async () => {
    for (const name of ["main", "worker"]) files.set(`/${name}.js`, await bundle(name, major));
    files.set("/", pageOf(""));
    await once(server.listen(0, "127.0.0.1"), "listening");
    origin = `http://127.0.0.1:${server.address().port}`;
    browser = await launchChromium();
  });

  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  beforeEach(async () => {
    [page, faults] = [await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    await page.goto(origin);
  });

  afterEach(async () => {
    await page.close();
    if (faults.length > 0) throw new Error(`the page logged: ${faults.join("\n")}`);
  });

  const expectSoon = (read) => expect.poll(read, { timeout: 30_000 });
  const expectInPage = (read) => expectSoon(() => page.evaluate(read));
  const expectLegend = () => expectSoon(() => page.locator("pj-plot output").allTextContents());
  const openFilled = () => page.evaluate(async () => fill((globalThis.client = await openClient(worker()))));

  /** Serves a runtime whose `volts` has one sample. */
  async function serveVolts(path, volts) {
    const mounted = mount(new Runtime(), server, { path, authorize: () => true });
    onTestFinished(() => mounted.close());
    const client = await openInNode(origin + path);
    await client.appendRows("battery", [{ time: 0n, volts }]);
    client.close();
    return mounted;
  }

  test("a provider starts one worker, sets it up once, and ends it when it unmounts", async () => {
    expect(await page.evaluate(() => parseInt(version))).toBe(major);
    await page.evaluate(() => {
      globalThis.setUps = 0;
      globalThis.show = () =>
        render({ worker: () => worker(), onOpen: (client) => (setUps++, fill(client)) }, h(Plot, { series: "volts" }));
      show();
    });
    await expectLegend().toEqual(["14"]);
    await page.evaluate(() => show());
    expect(await page.evaluate(() => [workers, setUps])).toEqual([{ started: 1, ended: 0 }, 1]);
    await page.evaluate(() => render(null));
    await expectSoon(() => page.workers()).toEqual([]);
  });

  test("a worker that arrives after its provider has gone is ended", async () => {
    await page.evaluate(async () => {
      const arrive = await new Promise((asked) => render({ worker: () => new Promise(asked), onOpen: reportError }));
      render(null);
      arrive(worker());
    });
    await expectInPage(() => workers).toEqual({ started: 1, ended: 1 });
  });

  test("a client that was handed in stays open, with no subscription left", async () => {
    await openFilled();
    await page.evaluate(() => {
      globalThis.held = 0;
      const timeline = timelineOf(client);
      const spied = { subscribe: [client, timeline], onConnection: [client], attach: [timeline] };
      for (const [name, owners] of Object.entries(spied))
        for (const owner of owners) {
          const start = owner[name].bind(owner);
          owner[name] = (argument) => {
            const stop = (held++, start(argument));
            return () => (held--, stop());
          };
        }
      const probes = ["useStatus", "useValue", "usePoints", "useStatistics"].map((hook) => probe(hook, "volts"));
      render({ client }, h(Plot, { series: "volts" }), ...probes);
    });
    await expectLegend().toEqual(["14"]);
    expect(await page.evaluate(() => held)).toBeGreaterThan(10);
    await page.evaluate(() => render(null));
    expect(await page.evaluate(() => [held, client.connection.state])).toEqual([0, "open"]);
  });

  test("the value follows the cursor and new rows", async () => {
    await openFilled();
    await page.evaluate(() => render({ client }, probe("useValue", "volts")));
    await expectInPage(() => seen).toEqual({
      data: { time: 2_000_000_000n, value: 14, type: "float64" },
      isLoading: false,
    });
    await page.evaluate(() => client.appendRows("battery", [{ time: 3n * SECOND, volts: 9 }]));
    await expectInPage(() => seen.data.value).toBe(9);
    await page.evaluate(() => timelineOf(client).setCursor(SECOND + 5n));
    await expectInPage(() => seen.data.value).toBe(15);
    await page.evaluate(() => timelineOf(client).setCursor(-1n));
    await expectInPage(() => seen).toEqual({ isLoading: false });
    await page.evaluate(() => render({ client }, probe("useValue", "volts", { time: 0n })));
    await expectInPage(() => seen.data?.value).toBe(16);
  });

  test("statistics and points are of the view, unless they are given a range", async () => {
    await openFilled();
    await page.evaluate(() => {
      globalThis.timeline = new Timeline();
      render({ client, timeline }, probe("useStatistics", "volts"));
    });
    await expectInPage(() => seen.data).toMatchObject({ count: 3, min: 14, max: 16, mean: 15 });
    await page.evaluate(() => timeline.show({ min: -SECOND, max: SECOND / 2n }));
    await expectInPage(() => seen.data).toMatchObject({ count: 1, min: 16 });
    await page.evaluate(() => render({ client, timeline }, probe("useStatistics", "volts", { range: "all" })));
    await expectInPage(() => seen.data?.count).toBe(3);
    await page.evaluate(() => render({ client, timeline, key: "points" }, probe("usePoints", "volts")));
    // The sample in view, and its neighbour.
    await expectInPage(() => [...(seen.data?.doubles ?? [])]).toEqual([16, 15]);
  });

  test("no render has the answer for an earlier series, range or client", async () => {
    await openFilled();
    await page.evaluate(() => render({ client }, probe("useStatistics", "volts")));
    await expectInPage(() => seen.data?.max).toBe(16);
    const expectOnly = async (max, change) => {
      await page.evaluate(() => (renders.length = 0));
      await page.evaluate(change);
      await expectInPage(() => seen.data?.max).toBe(max);
      const shown = await page.evaluate(() => renders.map(({ data, isLoading }) => (isLoading ? "…" : data?.max)));
      expect([...new Set(shown)]).toEqual(["…", max]);
    };
    await expectOnly(3, () => render({ client }, probe("useStatistics", "amps")));
    await expectOnly(1, () => render({ client }, probe("useStatistics", "amps", { range: { min: 0n, max: 5n } })));
    await expectOnly(70, async () => {
      const other = await openClient(worker());
      await other.appendRows("battery", [{ time: 0n, amps: 70 }]);
      render({ client: other }, probe("useStatistics", "amps", { range: { min: 0n, max: 5n } }));
    });
  });

  test("a slow answer for the series before is dropped", async () => {
    await openFilled();
    await page.evaluate(async () => {
      const statistics = client.statistics.bind(client);
      globalThis.release = await new Promise((asked) => {
        client.statistics = (series) =>
          series === "volts" ? new Promise(asked).then(() => ({ max: 16 })) : statistics(series);
        render({ client }, probe("useStatistics", "volts"));
      });
      render({ client }, probe("useStatistics", "amps"));
    });
    await expectInPage(() => seen.data?.max).toBe(3);
    await page.evaluate(() => (release(), client.appendRows("battery", [{ time: 3n * SECOND, amps: 4 }])));
    await expectInPage(() => seen.data?.max).toBe(4);
    expect(await page.evaluate(() => renders.map(({ data }) => data?.max))).not.toContain(16);
  });

  test("a series that is missing is an error until it arrives, and none is asked for without a name", async () => {
    await openFilled();
    await page.evaluate(() => render({ client }, probe("useValue", undefined)));
    expect(await page.evaluate(() => seen)).toEqual({ isLoading: false });
    await page.evaluate(() => render({ client }, probe("useValue", "watts")));
    await expectInPage(() => seen.error?.message).toContain("watts");
    await page.evaluate(() => client.derive("watts", "{volts} * {amps}"));
    await expectInPage(() => [seen.data?.value, seen.error]).toEqual([42, undefined]);
  });

  test("a series is not called missing while a file loads, nor just after", async () => {
    await openFilled();
    await page.evaluate(async () => {
      // The load seems to last until the series has been derived.
      const [subscribe, valueAt] = [client.subscribe.bind(client), client.valueAt.bind(client)];
      client.subscribe = (listener) =>
        subscribe((status) => listener({ ...status, loads: status.derived.length > 0 ? [] : [{ id: 1 }] }));
      await new Promise((answered) => {
        const slowly = () => new Promise((resolve) => setTimeout(resolve, 100));
        client.valueAt = (...args) => slowly().then(() => valueAt(...args).finally(answered));
        render({ client }, probe("useValue", "watts"));
      });
      await client.derive("watts", "{volts} * {amps}");
    });
    await expectInPage(() => seen.data?.value).toBe(42);
    expect(await page.evaluate(() => renders.filter(({ data, isLoading }) => !data && !isLoading))).toEqual([]);
  });

  test("a dead worker is an error in the hooks and in the plot", async () => {
    await page.evaluate(() =>
      render({ worker, onOpen: fill }, h(Plot, { series: "volts" }), probe("useValue", "amps")),
    );
    await expectInPage(() => seen.data?.value).toBe(3);
    await page.evaluate(() => lastWorker.terminate());
    await expectInPage(() => seen.error?.code).toBe("disconnected");
    expect(await page.getByRole("alert").textContent()).toContain("the engine has stopped");
  });

  test("a set-up that fails ends the worker, and its error is shown and reported", async () => {
    await page.evaluate(() => {
      globalThis.codes = [];
      const plot = h(Plot, { onError: ({ detail }) => codes.push(detail.code) });
      render({ worker, onOpen: (client) => client.open("flight.ulg") }, plot, probe("useConnection"));
    });
    await expectInPage(() => [seen.state, seen.error?.code, codes]).toEqual(["closed", "refused", ["refused"]]);
    expect(await page.getByRole("alert").innerText()).toBe(await page.evaluate(() => seen.error.message));
    expect(await page.getByRole("alert").isVisible()).toBe(true);
    await expectSoon(() => page.workers()).toEqual([]);
  });

  test("another URL gives another client, and a server that comes back is asked again", async () => {
    await serveVolts("/first", 11);
    const second = await serveVolts("/second", 22);
    await page.evaluate(() => render({ url: "/first" }, probe("useValue", "volts")));
    await expectInPage(() => seen.data?.value).toBe(11);
    expect(await page.evaluate(() => (render({ url: "/second" }, probe("useValue", "volts")), seen))).toEqual({
      isLoading: true,
    });
    await expectInPage(() => seen.data?.value).toBe(22);
    second.close();
    await expectInPage(() => seen.error?.code).toBe("disconnected");
    await serveVolts("/second", 33);
    await expectInPage(() => [seen.data?.value, seen.error]).toEqual([33, undefined]);
    // Chromium logs each try that finds no server.
    faults = faults.filter((text) => !text.startsWith("WebSocket connection"));
  });

  test("what the user hides stays hidden until the prop's content changes", async () => {
    await openFilled();
    await page.evaluate(() => {
      Object.assign(globalThis, { ref: { current: null }, changes: [] });
      globalThis.show = (label, ...series) =>
        render({ client }, h(Plot, { ref, series, onChange: ({ detail }) => changes.push([label, detail.series]) }));
      show("first", "volts", "amps");
      show("second", "volts", "amps");
    });
    await expectLegend().toEqual(["14", "3"]);
    await page.getByRole("button", { name: "amps" }).click();
    expect(await page.evaluate(() => changes)).toEqual([["second", ["volts", { path: "amps", hidden: true }]]]);
    const svg = await page.evaluate(() => (show("third", "volts", "amps"), ref.current.toSvg()));
    expect([svg.includes(">volts<"), svg.includes(">amps<")]).toEqual([true, false]);
    await page.evaluate(() => show("fourth", "amps"));
    await expectLegend().toEqual(["3"]);
  });

  test("each component gives its element its own props, and takes back those that are left out", async () => {
    await openFilled();
    const given = {
      Plot: { series: "volts", editable: true, left: { min: 0, max: 20 } },
      XyPlot: { series: "volts, amps", colorBy: "time" },
      SpectrumPlot: { series: "amps", decibels: true },
      ImagePlot: { topic: "camera" },
      SeriesPicker: { htmlFor: "plot", plotted: [] },
    };
    for (const [name, props] of Object.entries(given)) {
      const [held, left] = await page.evaluate(
        ([component, all]) =>
          [all, {}].map((some) => {
            render({ client }, h(globalThis[component], some));
            const element = document.querySelector("main > *");
            return { ...Object.fromEntries(Object.keys(all).map((key) => [key, element[key]])), has: !!element.client };
          }),
        [name, props],
      );
      expect([held, left]).toEqual([{ ...props, has: true }, { has: true }]);
    }
  });

  test("a server's HTML hydrates with no warning, also a part that does so after the client has opened", async () => {
    const rendering = promisify(execFile)(process.execPath, ["-"]);
    rendering.child.stdin.end(await bundle("server", major, "node"));
    const { stdout, stderr } = await rendering;
    expect(stderr).toBe("");
    expect(stdout).toBe('<pj-plot class="wide"></pj-plot><!--$--><p>opening: loading</p><!--/$-->');

    files.set("/hydrated", pageOf(stdout));
    await page.goto(`${origin}/hydrated`);
    await page.evaluate(() => {
      globalThis.sent = [...document.querySelectorAll("main > *")];
      globalThis.gate = {};
      gate.waiting = new Promise((resolve) => (gate.open = () => resolve((gate.waiting = undefined))));
      hydrate({ worker, onOpen: fill, gate });
    });
    await expectLegend().toEqual(["14"]);
    await page.evaluate(() => gate.open());
    await expectSoon(() => page.textContent("main > p")).toBe("open: 16");
    expect(await page.evaluate(() => [sent.map((node) => node.isConnected), workers.started])).toEqual([
      [true, true],
      1,
    ]);
  });
});
