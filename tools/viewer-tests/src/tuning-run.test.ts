import { createSocket } from "node:dgram";
import { expect, onTestFinished, test } from "vitest";
import { derive, legendOf, plot, press, statisticsOf, valueOf } from "../test/page.js";
import { startView } from "../test/servers.js";
import { describeInBrowser, expectSoon, openPage, view } from "../test/viewer.js";

/** A burst this small fits any socket's buffer, so the system loses none of it. */
const BURST = 100;

const startTuning = async (...flags) => tune(await view(["udp://127.0.0.1:0", ...flags]));

async function tune(server) {
  const [, port] = await server.stderr(/listening on udp:\/\/127.0.0.1:(\d+)/);
  const page = await openPage(server.url);
  const socket = createSocket("udp4");
  onTestFinished(() => socket.close());
  let sent = 0;
  const send = async (messages) => {
    for (const message of messages) {
      await new Promise((resolve) => socket.send(message, Number(port), "127.0.0.1", resolve));
      if (++sent % BURST === 0)
        await expectSoon(() => page.getByLabel("Messages").textContent()).toBe(sent.toLocaleString("en"));
    }
  };
  return { page, send };
}

const rows = (from, to, startSeconds = 100) =>
  Array.from({ length: to - from }, (_, i) =>
    JSON.stringify({ timestamp: startSeconds + (from + i) / 100, n: from + i }),
  );

describeInBrowser("a tuning run", () => {
  test("is plotted from UDP, paused and resumed, and loses no row", async () => {
    const { page, send } = await startTuning();
    await page.getByText("No data yet").waitFor();
    await send(rows(0, 200));
    await plot(page, "udp/n");
    await derive(page, "twice", "2 * {n}");
    await page.getByRole("tab", { name: "Statistics" }).click();
    await expectSoon(() => valueOf(page, "udp/n")).toBe("199");

    await press(page, "Pause");
    // On a slow machine the sender has by now been silent for long enough to be called so.
    await expectSoon(() => page.getByLabel("Live input").textContent()).toMatch(/^Paused($| · Silent)/);
    await send(rows(200, 600));
    expect(await valueOf(page, "udp/n")).toBe("199");
    expect(await page.getByLabel("End of the view").inputValue()).toBe("101.990");

    await press(page, "Resume");
    await send([...rows(600, 700), "{ not JSON"]);
    await expectSoon(() => statisticsOf(page, "udp/n")).toMatchObject({
      Samples: "700",
      Min: "0",
      Max: "699",
      Mean: "349.5",
    });
    await expectSoon(() => statisticsOf(page, "twice/value")).toMatchObject({ Samples: "700", Mean: "699" });
    await expectSoon(() => page.getByLabel("Unreadable").textContent()).toBe("1");
    expect(await page.getByLabel("End of the view").inputValue()).toBe("106.990");
    expect(await page.getByLabel("Dropped").textContent()).toBe("0");

    await page.getByLabel("Retention").selectOption("Keep 10 s");
    await page.getByLabel("Retention").blur();
    await page.keyboard.press("-");
    await send(rows(1500, 1599));
    await expectSoon(() => statisticsOf(page, "udp/n")).toMatchObject({ Min: "598", Max: "1598" });
  });

  test("is zoomed at the pointer while it is paused", async () => {
    const { page, send } = await startTuning();
    await send(rows(0, 200));
    await plot(page, "udp/n");
    await press(page, "Pause");
    await page.getByRole("button", { name: "Resume" }).waitFor();
    const { x, y, width } = await page.getByRole("application").boundingBox();
    const shown = () =>
      page
        .locator("pj-plot")
        .evaluate(({ timeline: { range } }) => [range.min, range.max].map((ns) => Number(ns) / 1e9));
    const atPointer = ([min, max]) => min + (max - min) / 4;
    const before = await shown();
    await page.mouse.move(x + width / 4, y + 50);
    await page.mouse.wheel(0, -300);
    await expectSoon(async () => (await shown())[1]).toBeLessThan(before[1] - 1);
    expect(atPointer(await shown())).toBeCloseTo(atPointer(before), 1);
  });

  test("shows the last minute, and still has the rows that were paused on after a long pause", async () => {
    const { page, send } = await startTuning();
    const seconds = (from, to) =>
      Array.from({ length: to - from }, (_, i) => JSON.stringify({ t: from + i, n: from + i }));
    await send(seconds(0, 100));
    await plot(page, "udp/n");
    await page.getByRole("tab", { name: "Statistics" }).click();
    await expectSoon(() => statisticsOf(page, "udp/n")).toMatchObject({ Min: "39", Max: "99" });

    await press(page, "Pause");
    await press(page, "Follow");
    await send(seconds(100, 300));
    await press(page, "Resume");
    await expectSoon(() => page.getByLabel("Live input").textContent()).toBe("Live");
    await expectSoon(() => statisticsOf(page, "udp/n")).toMatchObject({ Min: "39", Max: "99" });
    await press(page, "Follow");
    await expectSoon(() => statisticsOf(page, "udp/n")).toMatchObject({ Min: "239", Max: "299" });
  });

  test("keeps its losses in sight in a narrow window", async () => {
    const { page } = await startTuning();
    await page.setViewportSize({ width: 900, height: 600 });
    const isOnTop = (output) => {
      const { right, top, height } = output.getBoundingClientRect();
      return document.elementFromPoint(right - 1, top + height / 2) === output;
    };
    for (const name of ["Dropped", "Unreadable"])
      await expectSoon(() => page.getByLabel(name).evaluate(isOnTop)).toBe(true);
  });

  test("plots the series that have come, and tells of one that has not, until it does", async () => {
    const server = await startView(["udp://127.0.0.1:0", "--series", "n", "--series", "late", "--series", "udp/m"]);
    onTestFinished(() => server.stop());
    const { page, send } = await tune(server);
    await send(rows(0, 10));
    await expectSoon(() => valueOf(page, "udp/n")).toBe("9");
    const alerts = () => page.getByRole("alert").allTextContents();
    const misspelt = expect.stringContaining('no series "udp/m"; the nearest is "udp/n"');
    await expectSoon(alerts).toEqual([misspelt, expect.stringContaining('"late"')]);
    await send([JSON.stringify({ timestamp: 100.1, late: 7 })]);
    await expectSoon(() => valueOf(page, "udp/late")).toBe("7");
    await expectSoon(alerts).toEqual([misspelt]);
    await page.close();
    expect(await server.stop()).toBe(1);
    await server.stderr(/waiting: no series "udp\/m"[^]*error: no series "udp\/m"/);
  });

  test("keeps its plots and derived series when the sender reboots", async () => {
    const { page, send } = await startTuning("--derive", "twice = 2 * {n}", "--series", "twice");
    await page.getByText("No data yet").waitFor();
    expect(await page.getByRole("tab", { name: "Warnings" }).textContent()).toBe("Warnings");
    await send(rows(0, 100, 5000));
    await expectSoon(() => valueOf(page, "twice/value")).toBe("198");
    await send(rows(200, 400, 0));
    await page.getByText("clock was reset").waitFor();
    await expectSoon(() =>
      legendOf(page, /#2:twice\/value$/)
        .locator("output")
        .textContent(),
    ).toBe("798");
  });
});
