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

describe.skipIf(!library)("with zeromq", () => {
  test("reads each form of frames, and carries on when the publisher comes back", async () => {
    const port = await freePort();
    const probe = await probeStream(zmq, `zmq://127.0.0.1:${port}`);
    const first = publisher();
    await first.bind(`tcp://127.0.0.1:${port}`);
    await first.receive();
    for (const frames of [
      ["1"],
      ["imu", "2"],
      ["a", "b", "c", "d"],
      ["imu\0", "3", "1750000000.123456789"],
      ["imu", "4", "soon"],
    ])
      await first.send(frames);
    await probe.received(4);
    await probe.told("connected to");
    await first.unbind(`tcp://127.0.0.1:${port}`);
    first.close();
    await probe.told("lost");
    const second = publisher();
    await second.bind(`tcp://127.0.0.1:${port}`);
    await second.receive();
    await second.send("5");
    await probe.received(5);
    expect(probe.messages.map(({ topic, text }) => [topic, text].join(" "))).toEqual([
      "zmq 1",
      "imu 2",
      "imu 3",
      "imu 4",
      "zmq 5",
    ]);
    expect(probe.messages[2].time).toBe(1_750_000_000_123_456_789n);
    expect(probe.warnings.map(({ code }) => code)).toEqual(["bad-message", "bad-time", "disconnected"]);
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
