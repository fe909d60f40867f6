import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { unwrap } from "@pj/base";
import { LOG_CONTRACT } from "@pj/base/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { skipsJetStream, startJetStream } from "../../test/jetstream-server.js";
import { openStreamLog, openStreamLogWriter } from "./index.js";

const messages = (from, end, topic = "t") =>
  Array.from({ length: end - from }, (_, i) => ({
    channel: { topic, encoding: "json" },
    time: BigInt(from + i),
    payload: new Uint8Array(100),
  }));

async function timesOf(log, options) {
  const times = [];
  for await (const batch of log.read(options)) times.push(...unwrap(batch).map(({ time }) => Number(time)));
  return times;
}

async function ownServer(config) {
  const server = await startJetStream(config);
  onTestFinished(() => server.stop());
  return server;
}

describe.skipIf(skipsJetStream)("on a real server", () => {
  let server, connection, manager;
  let count = 0;
  const urlOf = (stream, { port } = server) => `nats://127.0.0.1:${port}/${stream}`;

  async function writerOf(url, options) {
    const writer = unwrap(await openStreamLogWriter(url, options));
    onTestFinished(() => writer.close());
    return writer;
  }

  async function filled(stream, end) {
    const writer = await writerOf(urlOf(stream));
    unwrap(await writer.append(messages(0, end)));
    unwrap(await writer.sync());
    return writer;
  }

  beforeAll(async () => {
    server = await startJetStream();
    connection = await connect({ servers: `127.0.0.1:${server.port}` });
    manager = await jetstreamManager(connection);
  });
  afterAll(async () => {
    await connection?.close();
    await server?.stop();
  });

  test.each(LOG_CONTRACT.map(({ name, check }) => [name, check]))("a stream %s", async (_, check) => {
    const url = urlOf(`contract-${count++}`);
    const place = { open: () => openStreamLog(url), openWriter: (options) => openStreamLogWriter(url, options) };
    await expect(check(place)).resolves.toBeUndefined();
  });

  test("a cursor is a durable consumer, whose floor follows it", async () => {
    const log = await filled("floor", 20);
    for (const offset of [4, 5, 14]) {
      unwrap(await log.acknowledge("uploader", BigInt(offset)));
      const { config, ack_floor, num_pending } = await manager.consumers.info("floor", "uploader");
      expect([config.durable_name, ack_floor.stream_seq, num_pending]).toEqual(["uploader", offset + 1, 19 - offset]);
    }
  });

  test("a purge cannot move a cursor past messages in silence", async () => {
    const log = await filled("purged", 5);
    unwrap(await log.acknowledge("c", 1n));
    await manager.streams.purge("purged");
    await expect(timesOf(log, { cursor: "c" })).rejects.toThrow("first offset left is 5");
  });

  test("a foreign publisher stops the writer, and what was deleted or is foreign is reported", async () => {
    const writer = await filled("foreign", 4);
    await manager.jetstream().publish("pj.journal.foreign.messages", "x");
    await manager.streams.deleteMessage("foreign", 2);
    await writer.append(messages(4, 5));
    expect((await writer.stopped).error.code).toBe("locked");
    const [log, warnings] = [await writerOf(urlOf("foreign")), []];
    expect(await timesOf(log, { onDamage: ({ message }) => warnings.push(message) })).toEqual([0, 2, 3]);
    expect(warnings.map((message) => /\d+ to \d+/.exec(message)[0])).toEqual(["1 to 1", "4 to 4"]);
    await expect(timesOf(log)).rejects.toThrow("read from offset 2");
  });

  test("a topic that looks like one of the server's headers is only a name", async () => {
    const writer = await writerOf(urlOf("names"));
    await writer.append(messages(0, 2, "Nats-Msg-Id: 1\r\nNats-Rollup: all"));
    expect([unwrap(await writer.sync()), await timesOf(writer)]).toEqual([2n, [0, 1]]);
  });

  test("a message that the server would not take is refused, and the writer goes on", async () => {
    const writer = await filled("large", 1);
    const refused = await writer.append([{ ...messages(0, 1)[0], payload: new Uint8Array(2 ** 20) }]);
    expect([refused.error.code, unwrap(await writer.append(messages(1, 2)))]).toEqual(["limit", 1n]);
  });

  test("another's stream, or one of an unknown version, is refused and left alone", async () => {
    await manager.streams.add({ name: "orders" });
    await manager.streams.add({ name: "future", description: "pj-journal 7 id" });
    expect((await openStreamLogWriter(urlOf("orders"), { maxBytes: 1000 })).error.code).toBe("not-a-journal");
    expect((await manager.streams.info("orders")).config.max_bytes).toBe(-1);
    expect((await openStreamLog(urlOf("future"))).error.message).toContain("pj-journal version 7");
  });

  test("a writer outlasts a killed server, and stores each message once", async () => {
    const own = await ownServer();
    const writer = await writerOf(urlOf("outage", own));
    await writer.append(messages(0, 10));
    await writer.sync();
    await writer.append(messages(10, 2000));
    await own.kill();
    await own.start();
    expect(unwrap(await writer.sync())).toBe(2000n);
    expect(await timesOf(writer)).toEqual(Array.from({ length: 2000 }, (_, i) => i));
  });

  test("a full server stops the writer and stays readable, and no error holds a password", async () => {
    const own = await ownServer(
      'jetstream { max_file_store: 20000 }\nauthorization { user: pilot, password: "s3cret" }',
    );
    const url = (password) => `nats://pilot:${password}@127.0.0.1:${own.port}/full`;
    const writer = await writerOf(url("s3cret"));
    await writer.append(messages(0, 500));
    const errors = [(await writer.stopped).error, (await openStreamLog(url("s3cret2"))).error];
    expect(errors.map(({ code }) => code)).toEqual(["disk-full", "connect-failed"]);
    expect(JSON.stringify(errors)).not.toContain("s3cret");
    const times = await timesOf(await writerOf(url("s3cret")));
    expect([times.length > 10, times]).toEqual([true, times.map((_, i) => i)]);
  });
});
