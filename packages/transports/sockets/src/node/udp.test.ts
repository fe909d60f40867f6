import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { probeStream } from "../../../../format-kit/test/stream-probe.js";
import * as sockets from "./index.js";

async function sender() {
  const socket = createSocket("udp4");
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return socket;
}

test("listens on loopback unless told otherwise, and says so if the port is taken", async () => {
  const probe = await probeStream(sockets, "udp://:0?encoding=msgpack");
  expect(probe.statuses).toEqual([`listening on udp://127.0.0.1:${probe.port()}`]);
  (await sender()).send("hello", probe.port(), "127.0.0.1");
  await probe.received(1);
  expect(probe.messages).toMatchObject([{ topic: "udp", encoding: "msgpack", text: "hello" }]);
  await expect(probeStream(sockets, `udp://:${probe.port()}`)).rejects.toThrow("another program has that port");
});

test("two listeners of a multicast group both get its datagrams", async () => {
  const first = await probeStream(sockets, "udp://239.255.70.70:0?interface=127.0.0.1");
  const second = await probeStream(sockets, `udp://239.255.70.70:${first.port()}?interface=127.0.0.1`);
  const socket = await sender();
  socket.setMulticastInterface("127.0.0.1");
  socket.setMulticastTTL(0);
  socket.send("all", first.port(), "239.255.70.70");
  await Promise.all([first.received(1), second.received(1)]);
  expect([first.texts(), second.texts()]).toEqual([["all"], ["all"]]);
});

test.runIf(process.platform === "linux")(
  "what overflows the system's buffer is counted, and closing reads the rest",
  async () => {
    const probe = await probeStream(sockets, "udp://127.0.0.1:0");
    // This thread is blocked while 20 MB arrive.
    const flood = `const socket = require("node:dgram").createSocket("udp4");
    const send = (left) => left ? socket.send(Buffer.alloc(50000), ${probe.port()}, "127.0.0.1", () => send(left - 1)) : socket.close();
    socket.bind(0, "127.0.0.1", () => send(400));`;
    execFileSync(process.execPath, ["-e", flood]);
    await probe.source.close();
    const dropped = probe.warnings.reduce((sum, { count }) => sum + count, 0);
    expect(dropped).toBeGreaterThan(0);
    expect(probe.messages.length + dropped).toBe(400);
  },
);
