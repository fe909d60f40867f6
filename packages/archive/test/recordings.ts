import { bytesSource, createBits, createValueArray, setBit, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { openArchive } from "../src/archive.js";
import { ArchiveWriter } from "../src/write/archive-writer.js";

/** Puts `{ name, metadata, topics: { topic: { times, fields: { path: [type, values] } } } }` in an engine. */
export function load({ name, metadata = {}, warnings = [], topics: given, objects }) {
  const engine = new DataEngine();
  const [writer, reader] = [engine.createWriter(), engine.createReader()];
  const dataset = unwrap(engine.createDataset({ name }));
  for (const [topicName, { times, fields }] of Object.entries(given)) {
    const topic = unwrap(engine.createTopic(dataset, { name: topicName }));
    const columns = Object.entries(fields).map(([path, [type, cells, unit]]) => {
      const [values, validity] = [createValueArray(type, times.length), createBits(times.length)];
      for (const [row, cell] of cells.entries()) {
        if (cell === null) continue;
        values[row] = cell;
        setBit(validity, row);
      }
      return { field: unwrap(writer.ensureColumn(topic, path, type, unit)), values, validity };
    });
    if (times.length > 0) unwrap(writer.appendColumns(topic, BigInt64Array.from(times, BigInt), columns));
  }
  unwrap(engine.commitChunks(writer.flushAll()));
  const topics = unwrap(reader.listTopics(dataset)).map(({ id }) => unwrap(reader.getMetadata(id)));
  const ends = BigInt64Array.from(topics.flatMap(({ timeRange }) => Object.values(timeRange ?? {}))).sort();
  const usualRange = ends.length > 0 ? { min: ends[0], max: ends.at(-1) } : undefined;
  const recording = { name, topics, warnings, metadata: new Map(Object.entries(metadata)), usualRange };
  return { recording: { ...recording, objects }, reader };
}

/** Packs recordings into files in memory, and opens those as a folder. `opened` lists the files that were read. */
export async function pack(recordings, groupRows, heldCells) {
  const files = new Map();
  const append = async (path, bytes) =>
    void files.set(path, Buffer.concat([files.get(path) ?? Buffer.alloc(0), bytes]));
  const writer = new ArchiveWriter(append, { groupRows, heldCells });
  const warnings = [];
  for (const { recording, reader } of recordings.map(load)) warnings.push(...(await writer.add(recording, reader)));
  await writer.finish();
  const opened = [];
  const folder = {
    name: "archive",
    files: [...files.keys()],
    async open(path) {
      opened.push(path);
      return bytesSource(path, files.get(path));
    },
  };
  return { archive: unwrap(await openArchive(folder)), folder, files, opened, warnings };
}

/** A table with one field, sampled at 0, 1, 2… ns. */
export function table(name, type, values, metadata = {}) {
  const topic = { times: values.map((_, row) => row), fields: { v: [type, values] } };
  return { name: `${name}.csv`, metadata, topics: { [name]: topic } };
}

/** For each type its extremes, and whatever else is easily lost. */
export const HARD_VALUES = {
  float32: [NaN, -Infinity, -0, 0, 2 ** -149, 14, 1.5, Infinity],
  float64: [NaN, Infinity, -0, 0, 5e-324, 14, -Number.MAX_VALUE, 2 ** 53, 0.1, -Infinity],
  int8: [-128, 127, 0, 14],
  int16: [-32768, 32767, 1],
  int32: [-(2 ** 31), 2 ** 31 - 1, 0, 14],
  int64: [-(2n ** 63n), 2n ** 63n - 1n, 2n ** 53n + 1n, 2n ** 53n, 0n, 14n, -1n],
  uint8: [0, 255],
  uint16: [0, 65535],
  uint32: [0, 2 ** 32 - 1, 2 ** 31],
  uint64: [0n, 2n ** 64n - 1n, 2n ** 64n - 2n, 2n ** 63n, 14n],
  bool: [0, 1],
  string: ["", "a", "b", "\uFEFFmark", "\uFFFD", "😀", "a long text that goes on past sixteen bytes", "nul\0"],
};

/** A recording with every hard value of every type, nulls, repeated times and the earliest and latest times. */
export function everyType(name) {
  const times = [
    -(2n ** 63n),
    -1n,
    0n,
    0n,
    ...Array.from({ length: 7 }, (_, i) => 1_750_000_000_123_456_789n + BigInt(i)),
  ];
  times.push(2n ** 63n - 1n);
  const fields = Object.entries(HARD_VALUES).map(([type, values]) => [
    type,
    [type, times.map((_, row) => values[row - 1] ?? null)],
  ]);
  const metadata = { text: "é", big: 2n ** 64n - 1n, flag: true, gain: -0, unset: NaN };
  return { name, metadata, topics: { "/all/types": { times, fields: Object.fromEntries(fields) } } };
}
