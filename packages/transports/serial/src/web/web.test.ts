import { expect, onTestFinished, test, vi } from "vitest";
import { choosePort, openStream } from "./index.js";

/** A port that behaves as the specification of Web Serial says. */
function portOf(info = { usbVendorId: 0x2341, usbProductId: 0x43 }) {
  let stream;
  const renew = () => (port.readable = new ReadableStream({ start: (controller) => (stream = controller) }));
  const port = {
    readable: null,
    getInfo: () => info,
    speeds: [],
    async open({ baudRate }) {
      port.speeds.push(baudRate);
      renew();
    },
    async close() {
      if (port.readable?.locked) throw new TypeError("the stream is locked");
      port.readable = null;
    },
    write: (text) => stream.enqueue(new TextEncoder().encode(text)),
    fail(name) {
      stream.error(new DOMException(name, name));
      if (name === "NetworkError") port.readable = null;
      else renew();
    },
  };
  return port;
}

function grant(ports, requestPort) {
  vi.stubGlobal("navigator", { serial: { getPorts: async () => ports, requestPort } });
  onTestFinished(() => vi.unstubAllGlobals());
}

test("a chosen port is named by its ids and its place among its like, and no choice is no error", async () => {
  const ports = [portOf(), portOf({}), portOf()];
  const urls = [];
  for (const port of ports) {
    grant(ports, async () => port);
    urls.push(await choosePort());
  }
  expect(urls).toEqual(["serial://usb-2341-0043", "serial://port", "serial://usb-2341-0043-2"]);
  grant(ports, () => Promise.reject(new DOMException("none", "NotFoundError")));
  expect(await choosePort()).toBeUndefined();
});

test("a port is waited for, read on after an overrun and after it was unplugged, and closed", async () => {
  const [ports, port, heard] = [[], portOf(), []];
  grant(ports);
  const view = {
    status: (text) => (view.state = text),
    warn: (code) => heard.push(code),
    async deliverBytes(_, pieces, { isJoinedLate }) {
      heard.push(isJoinedLate ? "joined late" : "start");
      for await (const piece of pieces) heard.push(new TextDecoder().decode(piece));
    },
  };
  const hear = (...all) => expect.poll(() => heard.slice(-all.length), { timeout: 60_000 }).toEqual(all);
  const { value: source } = await openStream("serial://usb-2341-0043?baud=9600", view, {});
  await expect.poll(() => view.state).toContain("not plugged in");
  ports.push(port);
  await hear("start");
  port.write("a");
  await hear("a");
  port.fail("BufferOverrunError");
  await hear("read-failed", "joined late");
  port.fail("NetworkError");
  await hear("disconnected", "start");
  port.write("b");
  await hear("b");
  await source.close();
  expect(port.speeds).toEqual([9600, 9600]);
  expect([port.readable, await source.ended]).toEqual([null, { ok: true }]);
});
