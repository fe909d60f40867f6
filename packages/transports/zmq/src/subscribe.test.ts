import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../../format-kit/test/broker.js";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import * as zmq from "./index.js";
import { subscribe } from "./subscribe.js";

const library = await import("zeromq").catch((thrown) => {
  if (process.env.PJ_REQUIRE_TOOLS === "1") throw thrown;
  console.warn("Skipping the tests that need zeromq, which is not installed.");
});

/** An XPUB socket hears of subscriptions, so a test knows when its messages will get through. */
function publisher() {
  const socket = new library.XPublisher({ linger: 0 });
  onTestFinished(() => socket.close());
  return socket;
}

function socketPath() {
  const folder = mkdtempSync(join(tmpdir(), "pj-zmq-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "feed");
}

describe.skipIf(!library)("with zeromq", () => {
  test("reads each form of frames, and carries on when the publisher comes back", async () => {
    const port = await freePort();
    const probe = await probeStream(zmq, `zmq://127.0.0.1:${port}`);
    const first = publisher();
    await first.bind(`tcp://127.0.0.1:${port}`);
    await first.receive();
    for (const frames of [["1"], ["imu", "2"], ["imu\0", "3", "1750000000.123456789"], ["imu", "4", "soon"]])
      await first.send(frames);
    await probe.received(5);
    await probe.told("connected to");
    await first.unbind(`tcp://127.0.0.1:${port}`);
    first.close();
    await probe.told("lost");
    const second = publisher();
    await second.bind(`tcp://127.0.0.1:${port}`);
    await second.receive();
    await second.send("5");
    await probe.received(6);
    expect(probe.messages.map(({ topic, text }) => [topic, text].join(" "))).toEqual([
      "zmq 1",
      "imu 2",
      "imu 3",
      "imu 4",
      "imu/frame3 soon",
      "zmq 5",
    ]);
    expect(probe.messages[2].time).toBe(1_750_000_000_123_456_789n);
    expect(probe.warnings.map(({ code }) => code)).toEqual(["bad-time", "disconnected"]);
  });

  test("binds for publishers that connect, and subscribes to a prefix", async () => {
    const probe = await probeStream(zmq, "zmq://:0/imu?bind");
    const socket = publisher();
    socket.connect(`tcp://127.0.0.1:${probe.port()}`);
    await socket.receive();
    await socket.send(["gps", "no"]);
    await socket.send(["imu/raw", "yes"]);
    await probe.received(1);
    expect(probe.texts()).toEqual(["yes"]);
  });

  test("keeps every frame of a message that has four or more", async () => {
    const probe = await probeStream(zmq, "zmq://:0?bind");
    const socket = publisher();
    socket.connect(`tcp://127.0.0.1:${probe.port()}`);
    await socket.receive();
    await socket.send(["cam", '{"v":1}', "2.5", '{"gain":4}', "", "pixels"]);
    await probe.received(3);
    const time = 2_500_000_000n;
    expect(probe.messages).toMatchObject([
      { topic: "cam", encoding: "json", text: '{"v":1}', time },
      { topic: "cam/frame4", encoding: "json", text: '{"gain":4}', time },
      { topic: "cam/frame6", encoding: "bytes", text: "pixels", time },
    ]);
    expect(probe.warnings).toEqual([]);
  });

  test.skipIf(process.platform === "win32").each([
    ["", "bind", "connected to"],
    ["&bind", "connect", "listening on"],
  ])("reads ipc://PATH?prefix=imu%s", async (query, role, status) => {
    const address = `ipc://${socketPath()}`;
    const probe = await probeStream(zmq, `${address}?prefix=imu${query}`);
    const socket = publisher();
    await socket[role](address);
    await socket.receive();
    await socket.send(["gps", "no"]);
    await socket.send(["imu", "yes"]);
    await probe.received(1);
    await probe.told(`${status} ${address}`);
    expect(probe.texts()).toEqual(["yes"]);
  });

  test("does not bind over a file", async () => {
    const path = socketPath();
    writeFileSync(path, "rows");
    await expect(probeStream(zmq, `ipc://${path}?bind`)).rejects.toMatchObject({ code: "listen-failed" });
    expect(readFileSync(path, "utf8")).toBe("rows");
  });

  test("fails if there never was a publisher", async () => {
    const { source } = await probeStream(zmq, `zmq://127.0.0.1:${await freePort()}`);
    await source.close();
    expect((await source.ended).error.code).toBe("connect-failed");
  });
});

test("says what to install if the native package is missing", async () => {
  const { error } = await subscribe(() => Promise.reject(new Error("not found")), "zmq://", {}, {});
  expect(error.message).toContain("npm install zeromq");
});
