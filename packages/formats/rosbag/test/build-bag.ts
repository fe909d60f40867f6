import lz4 from "lz4js";

const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const sized = (...parts) => Buffer.concat([u32(Buffer.concat(parts).length), ...parts]);
const fields = (entries) =>
  Buffer.concat(Object.entries(entries).map(([name, value]) => sized(Buffer.from(`${name}=`), Buffer.from(value))));

export const record = (op, header, data = Buffer.alloc(0)) =>
  Buffer.concat([sized(fields({ op: [op], ...header })), sized(data)]);

const TOPICS = ["/a", "/b"];
const connection = (id) =>
  record(7, { conn: u32(id), topic: TOPICS[id] }, fields({ type: "t/N", md5sum: "*", message_definition: "string n" }));

export const payloadOf = (index) => sized(Buffer.from(`message ${index}`));

/** Message `i` is logged at `i` seconds and 7 nanoseconds. */
export const message = (i, id, payload = payloadOf(i)) => record(2, { conn: u32(id), time: u32(i, 7) }, payload);

/** The records of chunk `index`: five messages, of `/a` and `/b` in turn from one chunk to the next. */
export function chunkRecords(index, payload = payloadOf) {
  const messages = [0, 1, 2, 3, 4].map((i) => message(index * 5 + i, index % 2, payload(index * 5 + i)));
  return Buffer.concat(index < 2 ? [connection(index), ...messages] : messages);
}

export const chunk = (compression, size, data) => record(5, { compression, size: u32(size) }, data);

export function bagStart(indexAt = 0, chunkCount = 0, more = {}) {
  const header = { index_pos: u32(indexAt, 0), conn_count: u32(indexAt && 2), chunk_count: u32(chunkCount), ...more };
  return Buffer.concat([Buffer.from("#ROSBAG V2.0\n"), record(3, header, Buffer.alloc(20, " "))]);
}

/** An indexed bag of four chunks, and where each of them and then the index starts. */
export function buildBag(compression = "none", payload = payloadOf, holeBytes = 0) {
  const starts = [bagStart().length];
  const chunks = [0, 1, 2, 3].map((i) => {
    const records = chunkRecords(i, payload);
    const data = compression === "lz4" ? Buffer.from(lz4.compress(records)) : records;
    const index = record(4, { ver: u32(1), conn: u32(i % 2), count: u32(5) }, Buffer.alloc(60, 1));
    const bytes = Buffer.concat([
      chunk(compression, records.length, data),
      index,
      Buffer.alloc(i === 3 ? holeBytes : 0),
    ]);
    starts.push(starts[i] + bytes.length);
    return bytes;
  });
  const infos = chunks.map((_, i) =>
    record(6, { ver: u32(1), chunk_pos: u32(starts[i], 0), count: u32(1) }, u32(i % 2, 5)),
  );
  return { starts, bytes: Buffer.concat([bagStart(starts[4], 4), ...chunks, connection(0), connection(1), ...infos]) };
}

/** `chunkRecords(0)`, through `bzip2 -1`. */
export const BZ2_RECORDS = Buffer.from(
  "QlpoMTFBWSZTWRBYgLIAAHJ/gHziAAhhEP6CAAEAAK+j3iAgAJKGUTQNNANAAGgBFKT0I02oNDIAANL1hZpOiVNVcr7UsTIlo2wk6xqS" +
    "RSCjNCFIwoMudKFdXNOu/xfhv4T+xwTt1tsGD2kEO4UrZCPAemgwuaQkhaWPAxrYDBOR52l/1kpCAaZD+kQMXDSNchxii4dA7cYrTNFM" +
    "RV/F3JFOFCQEFiAsgA==",
  "base64",
);
