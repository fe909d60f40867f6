import { once } from "node:events";
import { encode } from "cborg";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { probeStream } from "../../../../format-kit/test/stream-probe.js";
import * as sockets from "../node/index.js";

/** A server that answers as rosbridge does, with the services that it is given. */
async function connect(services, { query = "", scheme = "rosbridge", ...options } = {}) {
  const listener = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const server = { subscribed: [], send: undefined };
  listener.on("connection", (socket) => {
    server.send = (frame) => socket.send(frame);
    socket.on("message", (text) => {
      const { op, service, id, ...rest } = JSON.parse(text);
      if (op === "subscribe") return void server.subscribed.push(rest);
      const values = services?.[service];
      if (services)
        socket.send(
          JSON.stringify({ op: "service_response", service, id, values: values ?? "none", result: !!values }),
        );
    });
  });
  await once(listener, "listening");
  onTestFinished(() => listener.close());
  const probe = await probeStream(sockets, `${scheme}://127.0.0.1:${listener.address().port}${query}`, options);
  const subscribed = (count) => expect.poll(() => server.subscribed.length, { timeout: 30_000 }).toBe(count);
  return { server, probe, subscribed };
}

const rosapi = (listing) => ({ "/rosapi/topics": listing, "/rosapi/topics_and_raw_types": listing });

test.each([
  ["std_msgs/msg/Int64", "cdr", "ros2msg"],
  ["std_msgs/Int64", "ros1", "ros1msg"],
])(
  "takes a %s as it was serialized, with its definition and the server's time",
  async (type, encoding, schemaEncoding) => {
    const { server, probe, subscribed } = await connect(
      rosapi({ topics: ["/n"], types: [type], typedefs_full_text: ["int64 data"] }),
    );
    await subscribed(1);
    expect(server.subscribed).toEqual([{ topic: "/n", type, compression: "cbor-raw", fragment_size: 2 ** 30 }]);
    server.send(
      encode({ op: "publish", topic: "/n", msg: { secs: 1_750_000_000, nsecs: 7, bytes: Uint8Array.of(1, 2) } }),
    );
    await probe.received(1);
    const [{ schema, payload, ...message }] = probe.messages;
    expect(message).toMatchObject({
      topic: "/n",
      encoding,
      schemaEncoding,
      time: 1_750_000_000_000_000_007n,
      isStamped: true,
    });
    expect([Buffer.from(schema).toString(), [...payload]]).toEqual(["int64 data", [1, 2]]);
  },
);

test("takes JSON where there are no definitions, with every digit and in any order of keys", async () => {
  const { server, probe, subscribed } = await connect({ "/rosapi/topics": { topics: ["/n"], types: ["p/N"] } });
  await subscribed(1);
  const msg = String.raw`{"data": 9007199254740993, "topic": "a \"}, [", "list": [{"msg": 1}]}`;
  server.send(`{"topic": "/n", "msg":${msg}, "op": "publish"}`);
  await probe.received(1);
  expect([server.subscribed[0].compression, probe.messages[0].encoding, probe.texts()]).toEqual([
    "none",
    "json",
    [msg],
  ]);
});

test("subscribes once to each wanted topic, also to one that comes later", async () => {
  const listing = { topics: ["/camera", "/imu"], types: ["p/C", "p/I"], typedefs_full_text: ["", ""] };
  const { server, subscribed } = await connect(rosapi(listing), { wantsTopic: (name) => name.startsWith("/imu") });
  await subscribed(1);
  listing.topics.push("/imu/raw");
  listing.types.push("p/msg/Lost");
  listing.typedefs_full_text.push("# failed to get full definition text for p/msg/Lost");
  await subscribed(2);
  expect(server.subscribed.map(({ topic, compression }) => [topic, compression].join(" "))).toEqual([
    "/imu cbor-raw",
    "/imu/raw none",
  ]);
});

test("needs no rosapi for topics that the URL names", async () => {
  const { server, subscribed } = await connect({}, { query: "?topic=/a&topic=/b" });
  await subscribed(2);
  expect(server.subscribed.map(({ topic }) => topic)).toEqual(["/a", "/b"]);
});

test("fails, and names rosapi, if the topics cannot be listed", async () => {
  const { probe } = await connect({});
  expect(await probe.source.ended).toMatchObject({
    error: { message: expect.stringContaining("start its rosapi node") },
  });
});

test("counts frames that it cannot read, passes on the server's errors, and goes on", async () => {
  const { server, probe, subscribed } = await connect({ "/rosapi/topics": { topics: ["/n"], types: ["p/N"] } });
  await subscribed(1);
  for (const frame of ["hello", Uint8Array.of(0xff), '{"op":"status","level":"error","msg":"no such type"}'])
    server.send(frame);
  server.send('{"op":"publish","topic":"/n","msg":{}}');
  await probe.received(1);
  expect(probe.warnings.map(({ code }) => code)).toEqual(["bad-message", "bad-message", "server-status"]);
});

test("counts a message that the server cuts into fragments all the same", async () => {
  const { server, probe, subscribed } = await connect({ "/rosapi/topics": { topics: ["/n"], types: ["p/N"] } });
  await subscribed(1);
  for (const num of [0, 1]) server.send(JSON.stringify({ op: "fragment", id: 1, data: "{", num, total: 2 }));
  server.send('{"op":"publish","topic":"/n","msg":{}}');
  await probe.received(1);
  expect(probe.warnings.map(({ code }) => code)).toEqual(["dropped"]);
});

test("fails at its end if the server is of another kind", async () => {
  const { probe } = await connect(undefined);
  await probe.told("connected");
  await probe.source.close();
  expect(await probe.source.ended).toMatchObject({ error: { message: expect.stringContaining("never answered") } });
});

test("a plain ws:// that stays silent suggests rosbridge://", async () => {
  const { probe } = await connect({}, { scheme: "ws" });
  await probe.until(() => probe.statuses.some((text) => text.includes("rosbridge://")));
  await probe.source.close();
  expect(probe.warnings).toMatchObject([
    { code: "no-rows", message: expect.stringContaining("rosbridge://127.0.0.1:") },
  ]);
});
