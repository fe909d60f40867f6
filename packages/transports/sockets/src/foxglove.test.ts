import { once } from "node:events";
import { FoxgloveServer } from "@foxglove/ws-protocol";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import * as sockets from "./node/index.js";

/** Foxglove's own server, and a client of it. */
async function connect(options) {
  const server = new FoxgloveServer({ name: "robot" });
  const listener = new WebSocketServer({
    host: "127.0.0.1",
    port: 0,
    handleProtocols: (offered) => server.handleProtocols(offered),
  });
  listener.on("connection", (socket) => server.handleConnection(socket, "pj"));
  await once(listener, "listening");
  onTestFinished(() => listener.close());
  const subscribed = [];
  server.on("subscribe", (id) => subscribed.push(id));
  return {
    server,
    subscribed,
    add: (topic) => server.addChannel({ topic, encoding: "json", schemaName: "", schema: "" }),
    probe: await probeStream(sockets, `ws://127.0.0.1:${listener.address().port}`, options),
  };
}

test("subscribes only to wanted topics, also among those that come later", async () => {
  const { server, subscribed, add, probe } = await connect({ wantsTopic: (name) => name.startsWith("/imu") });
  const [, imu] = [add("/camera"), add("/imu")];
  await expect.poll(() => subscribed).toEqual([imu]);
  const [, raw] = [add("/cloud"), add("/imu/raw")];
  await expect.poll(() => subscribed).toEqual([imu, raw]);
  server.sendMessage(raw, 5n, Buffer.from("1"));
  await probe.received(1);
  expect(probe.messages).toMatchObject([{ topic: "/imu/raw", time: 5n, isStamped: true }]);
});

test("reads on while the host has no room, as the server would drop messages unseen", async () => {
  const { server, subscribed, add, probe } = await connect();
  const imu = add("/imu");
  await expect.poll(() => subscribed).toEqual([imu]);
  probe.room = new Promise(() => {});
  for (const count of [1, 2, 3]) {
    server.sendMessage(imu, 5n, Buffer.from(`${count}`));
    await probe.received(count);
  }
  expect(probe.texts()).toEqual(["1", "2", "3"]);
});
