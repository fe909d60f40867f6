import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { probeStream } from "../../../../format-kit/test/stream-probe.js";
import * as browserSockets from "../index.js";
import * as sockets from "./index.js";

async function serve(onConnection, options = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, ...options }).on("connection", onConnection);
  await once(server, "listening");
  onTestFinished(() => server.close());
  return `ws://127.0.0.1:${server.address().port}`;
}

async function dial(probe) {
  const socket = new WebSocket(`ws://127.0.0.1:${probe.port()}`).on("error", () => {});
  await once(socket, "open");
  return socket;
}

function dataFrame(subscription, time, text) {
  const header = Buffer.alloc(13, 1);
  header.writeUInt32LE(subscription, 1);
  header.writeBigUInt64LE(time, 5);
  return Buffer.concat([header, Buffer.from(text)]);
}

describe("the server", () => {
  test("takes text and binary from several senders, and closing loses nothing on its way", async () => {
    const probe = await probeStream(sockets, "ws-listen://:0");
    expect(probe.statuses[0]).toMatch(/^listening on ws-listen:\/\/127\.0\.0\.1:/);
    const [a, b] = [await dial(probe), await dial(probe)];
    a.send("text");
    a.send(Buffer.from([0xff]), { binary: false });
    b.send(Buffer.from("binary"));
    await probe.source.close();
    expect(new Set(probe.texts())).toEqual(new Set(["binary", "text", "\ufffd"]));
  });

  test("stops reading while the host has no room, and then gets all", async () => {
    const probe = await probeStream(sockets, "ws-listen://:0");
    const [slow, other] = [await dial(probe), await dial(probe)];
    let makeRoom;
    probe.room = new Promise((resolve) => (makeRoom = resolve));
    slow.send("first");
    await probe.received(1);
    await new Promise((resolve) => slow.send("second", resolve));
    // Once another sender has been answered twice, "second" would have been read.
    for (let i = 0; i < 2; i++) await once((other.ping(), other), "pong");
    expect(probe.texts()).toEqual(["first"]);
    probe.room = undefined;
    makeRoom();
    await probe.received(2);
  });

  test("counts a message past the limit, and serves the next sender", async () => {
    const probe = await probeStream(sockets, "ws-listen://:0");
    const greedy = await dial(probe);
    // Only the header of a masked frame of 128 MiB.
    greedy._socket.write(Buffer.from([0x82, 0xff, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0]));
    await once(greedy, "close");
    (await dial(probe)).send("fine");
    await probe.received(1);
    expect(probe.warnings).toMatchObject([{ code: "dropped", count: 1 }]);
  });
});

describe.each([
  ["in Node", sockets],
  ["with a global WebSocket", browserSockets],
])("the client %s", (_, plugin) => {
  function open(url) {
    // A browser reports an error to nobody, where this library would throw it.
    vi.stubGlobal("WebSocket", function (...args) {
      return new WebSocket(...args).on("error", () => {});
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    return probeStream(plugin, url);
  }

  test.each([
    ["agrees to any subprotocol", {}],
    ["picks none", { handleProtocols: () => false }],
  ])("reads a plain server that %s", async (_name, options) => {
    const probe = await open(
      await serve((socket) => ["{}", Buffer.from("b")].forEach((data) => socket.send(data)), options),
    );
    await probe.received(2);
    expect(probe.messages).toMatchObject([{ topic: "ws", encoding: "json", text: "{}" }, { text: "b" }]);
  });

  test("reconnects, and sends its password to the server only", async () => {
    const logins = [];
    const url = await serve((socket, { headers }) => {
      socket.send(`${logins.push(headers.authorization)}`);
      if (logins.length === 1) socket.close();
    });
    const probe = await open(`${url.replace("//", "//me:s3cret@")}/feed?token=s3cret`);
    await probe.received(2);
    expect(probe.texts()).toEqual(["1", "2"]);
    expect(logins[0]).toBe(`Basic ${btoa("me:s3cret")}`);
    expect(probe.statuses[0]).toBe(`connected to ${url}/feed`);
    expect(probe.warnings).toMatchObject([{ code: "disconnected", message: expect.not.stringContaining("s3cret") }]);
  });

  test("subscribes to a Foxglove server's channels, with their schemas and times", async () => {
    const channels = [
      { id: 7, topic: "/imu", encoding: "cdr", schemaName: "a/msg/Imu", schema: "float64 x" },
      { id: 8, topic: "/pose", encoding: "protobuf", schemaName: "Pose", schema: btoa("\n\u00ff") },
      { id: 9, topic: "/broken", encoding: "protobuf", schemaName: "Pose", schema: "not base64!" },
    ];
    const url = await serve(
      (socket) => {
        socket.send(JSON.stringify({ op: "serverInfo", name: "bridge", capabilities: [] }));
        socket.send(JSON.stringify({ op: "status", level: 2, message: "too hot" }));
        socket.send(JSON.stringify({ op: "advertise", channels }));
        socket.on("message", (text) => {
          socket.send(Buffer.from([1, 0]));
          socket.send(Buffer.alloc(9, 2));
          for (const { id, channelId } of JSON.parse(text).subscriptions)
            socket.send(dataFrame(id, 2n ** 60n + 1n, `${channelId}`));
        });
      },
      { handleProtocols: (offered) => offered.has("foxglove.websocket.v1") && "foxglove.websocket.v1" },
    );
    const probe = await open(url);
    await probe.received(2);
    expect(probe.messages).toMatchObject([
      {
        topic: "/imu",
        typeName: "a/msg/Imu",
        schemaEncoding: "ros2msg",
        schema: new TextEncoder().encode("float64 x"),
        text: "7",
      },
      { topic: "/pose", schemaEncoding: "protobuf", schema: Uint8Array.of(10, 255), time: 2n ** 60n + 1n, text: "8" },
    ]);
    expect(probe.warnings.map(({ code }) => code)).toEqual(["server-status", "unsupported", "bad-message"]);
    expect(probe.metadata).toEqual({ server: "bridge" });
  });
});
