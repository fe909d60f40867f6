// Reads a ROS 1 bag: its header, its index if that is whole, and then its records in order.
import { type ByteSource, PjError, type Result, type SourceView } from "@pj/base";
import { ByteWindow, failureOf, readRecords } from "@pj/format-kit";
import { type IndexPlace, readIndex } from "./bag-index.js";
import { BagRecords } from "./bag-records.js";
import { Connections } from "./connections.js";
import { MOST_HEADER_BYTES, OP, RecordHeader } from "./record-header.js";

const VERSION_LINE = "#ROSBAG V2.0\n";

/** Reads a ROS 1 bag from its start. The index only spares work, so a bag that has none needs no `rosbag reindex`. */
export function readBag(source: ByteSource, view: SourceView): Promise<Result> {
  return readWithIndex(source, view).catch(failureOf);
}

async function readWithIndex(source: ByteSource, view: SourceView): Promise<Result> {
  const { start, index: place } = await readBagHeader(source);
  const connections = new Connections(view);
  const index = place && (await readIndex(source, place, connections, view));
  const records = new BagRecords(view, connections);
  const read = await readRecords(source, view, records, { start, ...index });
  if (read.ok && !records.isCutOff && !index) {
    view.warn("truncated", `the bag ends at byte ${source.size} with no whole index; all its messages were read`);
  }
  return read;
}

/** Gives where the other records start and, unless the first is damaged, where the index does. */
async function readBagHeader(source: ByteSource): Promise<{ start: number; index?: IndexPlace }> {
  const window = ByteWindow.onFile(source, 0);
  const start = VERSION_LINE.length;
  await window.load(0, start + MOST_HEADER_BYTES);
  if (!VERSION_LINE.startsWith(String.fromCharCode(...window.bytes(0, start)))) {
    throw new PjError("unsupported", "only version 2.0 of the bag format is read; convert the bag with `rosbag fix`");
  }
  const header = new RecordHeader();
  if (!header.read(window, start) || header.op !== OP.bagHeader) return { start };
  if (!/^$|NoEncryptor$/.test(header.text("encryptor") ?? "")) {
    throw new PjError("unsupported", "the bag is encrypted; decrypt it with `rosbag decrypt`");
  }
  const index = {
    start: header.number("index_pos", 8) ?? 0,
    connectionCount: header.number("conn_count", 4) ?? 0,
    chunkCount: header.number("chunk_count", 4) ?? 0,
  };
  // The record is padded to 4 KiB. One that claims far more is left to be found damaged.
  return { start: header.dataEnd < 2 * 4096 ? header.dataEnd : start, index };
}
