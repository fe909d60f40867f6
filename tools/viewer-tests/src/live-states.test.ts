import { once } from "node:events";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { enter, fieldOf, plot, press, showPanel, valueOf } from "../test/page.js";
import { startView } from "../test/servers.js";
import { senderTo } from "../test/udp.js";
import { describeInBrowser, expectSoon, openPage, openViewer, view, WAYS, writeFiles } from "../test/viewer.js";

const stateOf = (page) => page.getByLabel("Live input").textContent();
const rows = (startSeconds, n) => Array.from({ length: 100 }, (_, i) => ({ t: startSeconds + i / 50, n }));

describeInBrowser("live sources", () => {
  test("show as waiting, live and silent, and have their warnings shown during a pause", async () => {
    const server = await view(["udp://127.0.0.1:0"]);
    const [page, send] = [await openPage(server.url), await senderTo(server)];
    await expectSoon(() => stateOf(page)).toBe("Waiting for data");
    let t = 0;
    await expectSoon(async () => (await send({ t: t++, n: 1 }), stateOf(page))).toBe("Live");
    await expectSoon(() => stateOf(page)).toMatch(/^Silent, last message \d+ s ago$/);

    await press(page, "Pause");
    await expectSoon(() => stateOf(page)).toMatch(/^Paused · Silent/);
    await send("{ not JSON");
    await showPanel(page, "Warnings");
    await page.getByRole("tabpanel").getByText("bad-message").waitFor();
  });

  test.each(WAYS)("are connected from the page, and show when they are lost, from %s", async (way) => {
    const sockets = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(sockets, "listening");
    onTestFinished(() => sockets.close());
    sockets.on("connection", (socket) => socket.send(JSON.stringify({ t: 1, n: 7 })));
    const url = `ws://127.0.0.1:${sockets.address().port}`;
    const page =
      way === "pj view"
        ? await openPage((await view(["--allow-connect"])).url)
        : await openViewer(way, [], { allowed: /WebSocket/ });
    await press(page, "Connect");
    await enter(page, "URL", url);
    await plot(page, "ws/n", { alone: true });
    await expectSoon(() => valueOf(page, /ws\/n$/)).toBe("7");
    await page.reload();
    await expectSoon(() => valueOf(page, /ws\/n$/)).toBe("7");

    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
    await expectSoon(() => stateOf(page)).toMatch(/^Connection lost, last message \d+ s ago$/);
    await press(page, "Connect");
    await press(page, "Disconnect");
    await expectSoon(() => stateOf(page)).toBe("Ended");
    await enter(page, "URL", url);
    await expectSoon(() => stateOf(page)).toMatch(/^Not connected/);
  });

  test("are not opened by a page of pj view without --allow-connect", async () => {
    const page = await openViewer("pj view", []);
    await press(page, "Connect");
    await enter(page, "URL", "udp://127.0.0.1:0");
    await expectSoon(() => page.getByRole("alert").textContent()).toContain("cannot open udp://");
    await page.getByText("pj view --allow-connect").waitFor();
  });

  test("include a serial port that the user chooses", async () => {
    const page = await openViewer("static files", []);
    // A browser without a window cannot grant a port, so the page and its worker get a stand-in for one.
    const standIn = `{
      const port = {
        getInfo: () => ({ usbVendorId: 0x2341, usbProductId: 0x43 }),
        async open({ baudRate }) {
          const line = (ms) => new TextEncoder().encode("millis:" + ms + ",baud:" + baudRate + "\\r\\n");
          port.readable = new ReadableStream({ start: (stream) => [1, 2].forEach((ms) => stream.enqueue(line(ms))) });
        },
        close: async () => {},
      };
      Object.defineProperty(navigator, "serial", { value: { getPorts: async () => [port], requestPort: async () => port } });
    }`;
    await page.addInitScript(standIn);
    await page.context().route(/assets\/worker-/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: standIn + (await response.text()) });
    });
    await page.reload();
    await press(page, "Connect");
    await press(page, "Choose a serial port");
    await expectSoon(() => fieldOf(page, "URL")).toBe("serial://usb-2341-0043?baud=115200");
    await enter(page, "URL", "serial://usb-2341-0043?baud=9600");
    await plot(page, "serial/baud");
    await expectSoon(() => valueOf(page, "serial/baud")).toBe("9600");
  });

  test("tell of a recording that has failed", async () => {
    const folder = dirname(writeFiles({ empty: "" })[0]);
    const fullDisk = ["sh", "-c", 'ulimit -f 20 && exec "$@"', "sh"];
    const server = await startView(["udp://127.0.0.1:0", "--record", "journal"], folder, fullDisk);
    onTestFinished(async () => expect(await server.stop()).toBe(1));
    const [page, send] = [await openPage(server.url), await senderTo(server)];
    let t = 0;
    await expectSoon(async () => {
      await send({ t: t++, text: Array.from({ length: 200 }, Math.random).join() });
      return page.getByRole("alert").allTextContents();
    }).toEqual([expect.stringContaining("The recording has stopped")]);
  });

  test("are followed to their new boot by a tab that opens after it", async () => {
    const server = await view(["udp://127.0.0.1:0", "--series", "n"]);
    const [first, send] = [await openPage(server.url), await senderTo(server)];
    await send(...rows(5000, 1));
    await expectSoon(() => valueOf(first, "udp/n")).toBe("1");
    await send(...rows(0, 2));
    await first.getByText("clock was reset").waitFor();
    const page = await openPage(server.url);
    await expectSoon(() => valueOf(page, /#2:udp\/n$/)).toBe("2");
    expect(Number(await fieldOf(page, "End of the view"))).toBeLessThan(100);
  });

  test("are both in view though their clocks differ", async () => {
    const server = await view(["udp://127.0.0.1:0", "udp://127.0.0.1:0", "--series", "a", "--series", "b"]);
    const [page, first, second] = [await openPage(server.url), await senderTo(server), await senderTo(server, 1)];
    await showPanel(page, "Statistics");
    let t = 0;
    await expectSoon(async () => {
      await Promise.all([first({ t: (t += 0.1), a: 1 }), second({ t: 1.75e9 + t, b: 2 })]);
      const counts = await page
        .getByRole("table", { name: "Statistics" })
        .locator("td:nth-of-type(3)")
        .allTextContents();
      return counts.map((count) => Number(count) > 1);
    }).toEqual([true, true]);
    await page.getByText("is on another clock").waitFor();
  });
});
