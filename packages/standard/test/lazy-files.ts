// The same messages in every format that can be opened lazily.
import { bytesSource } from "@pj/base";
import { pack } from "../../archive/test/recordings.js";
import { buildMcap } from "../../formats/mcap/test/build-mcap.js";
import { bagStart, chunk, record } from "../../formats/rosbag/test/build-bag.js";
import { runSql } from "../../formats/rosbag/test/build-db3.js";
import * as ulog from "../../formats/ulog/test/build-log.js";

const TOPICS = ["a", "b", "c"];
export const MS = 1_000_000n;

/** `count` messages, a millisecond apart from 100 s on, of the topics in turn. */
export const steady = (count) => Array.from({ length: count }, (_, i) => ({ topic: i % 3, ms: 100_000 + i, v: i }));

const json = ({ v, extra }) => Buffer.from(JSON.stringify({ v, list: [v, 1, 2], ...(extra && { extra: v }) }));
const struct = ({ v }) => ulog.f64(v, v, 1, 2);

const mcapWith = (options) => (messages) =>
  buildMcap({
    count: 0,
    chunkSize: 600,
    ...options,
    async more(writer) {
      const ids = [];
      for (const topic of TOPICS)
        ids.push(await writer.registerChannel({ topic, schemaId: 0, messageEncoding: "json", metadata: new Map() }));
      for (const each of messages) {
        const logTime = BigInt(each.ms) * MS;
        const data = each.isBad ? Buffer.from("{") : json(each);
        await writer.addMessage({ channelId: ids[each.topic], sequence: 0, logTime, publishTime: logTime, data });
      }
    },
  });

function bag(messages) {
  const { u32 } = ulog;
  const time = (ms) => u32(Math.floor(ms / 1000), (ms % 1000) * 1e6);
  const field = (text) => ulog.join(u32(text.length), text);
  const definition = ulog.join(["type=t/V", "message_definition=float64 v\nfloat64[3] list"].map(field));
  const connections = Buffer.concat(TOPICS.map((topic, id) => record(7, { conn: u32(id), topic }, definition)));
  const [chunks, infos] = [[], []];
  let at = bagStart().length;
  for (let i = 0; i < messages.length; i += 8) {
    const own = messages.slice(i, i + 8);
    const records = own.map((each) =>
      record(2, { conn: u32(each.topic), time: time(each.ms) }, struct(each).subarray(each.isBad ? 20 : 0)),
    );
    const data = Buffer.concat(i === 0 ? [connections, ...records] : records);
    const ids = [...new Set(own.map(({ topic }) => topic))];
    const counts = ids.flatMap((id) => [id, own.filter(({ topic }) => topic === id).length]);
    const stamps = own.map(({ ms }) => ms);
    const span = { start_time: time(Math.min(...stamps)), end_time: time(Math.max(...stamps)) };
    infos.push(record(6, { chunk_pos: u32(at, 0), count: u32(ids.length), ...span }, u32(...counts)));
    chunks.push(chunk("none", data.length, data));
    at += chunks.at(-1).length;
  }
  return Buffer.concat([bagStart(at, chunks.length, { conn_count: u32(3) }), ...chunks, connections, ...infos]);
}

const db3 = (messages) =>
  runSql(
    `CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT);
     CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
     INSERT INTO topics VALUES ${TOPICS.map((name, id) => `(${id}, '${name}', 't', 'json')`).join()};`,
    `INSERT INTO messages VALUES ${messages.map((each) => `(NULL, ${each.topic}, ${BigInt(each.ms) * MS}, x'${json(each).toString("hex")}')`).join()};`,
  );

const ulg = (messages) =>
  ulog.log(
    ...TOPICS.map((name) => ulog.format(`${name}:uint64_t timestamp;double v;double[3] list;`)),
    ...TOPICS.map((name, id) => ulog.subscribe(id, name)),
    Buffer.concat(messages.map((each) => ulog.data(each.topic, ulog.u64(each.ms * 1000), struct(each)))),
  );

/** Each gives the bytes of a file. */
export const BUILDERS = {
  mcap: mcapWith({}),
  "zstd.mcap": mcapWith({ compression: "zstd" }),
  "unindexed.mcap": mcapWith({ useChunks: false }),
  bag,
  db3,
  ulg,
};

/** A source that counts the bytes that are read of it. */
export function counted(name, bytes) {
  const source = { ...bytesSource(name, bytes), bytesRead: 0 };
  const read = source.read.bind(source);
  source.read = (at, length) => ((source.bytesRead += Math.min(length, bytes.length - at)), read(at, length));
  return source;
}

/** An archive of one recording, in row groups of 16. `warnings` are those that the recording had when it was packed. */
export async function archiveOf(messages, warnings = []) {
  const columns = (id) => {
    const own = messages.filter(({ topic }) => topic === id);
    return { times: own.map(({ ms }) => BigInt(ms) * MS), fields: { v: ["float64", own.map(({ v }) => v)] } };
  };
  const topics = Object.fromEntries(TOPICS.map((name, id) => [name, columns(id)]));
  return (await pack([{ name: "run", topics, warnings }], 16)).archive;
}
