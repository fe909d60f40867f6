import { fail, getBit, ok } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { serveIn } from "../pool/serve-tasks.js";
import { decodeWith } from "./decode-task.js";
import { ParallelDecoder } from "./parallel-decoder.js";

/** Writes a JSON object as a row, with a count that shows whether the parser kept its state. */
const plugin = {
  manifest: { name: "test", contractVersion: 1, encodings: ["test"] },
  async createParser({ topic }, view) {
    let seen = 0;
    return ok({
      parse({ time, payload }) {
        const { slice, refuse, ...record } = JSON.parse(new TextDecoder().decode(payload));
        if (refuse) return fail(refuse, "refused");
        const appended = view.appendRecord(time, ["seen", ...Object.keys(record)], [++seen, ...Object.values(record)]);
        return appended.ok && slice
          ? view.pushSlice(view.ensureObjectTopic(`${topic}/bytes`).value, time, 1, 3)
          : appended;
      },
    });
  },
};

/** Workers on this thread, behind a channel that copies as a real one does. `dies` picks the tasks that kill one. */
function workersThat(dies = () => false) {
  const spawn = (events) => {
    let listener;
    serveIn(decodeWith([plugin]), {
      addEventListener: (_, given) => (listener = given),
      postMessage: (data, transfer) => events.message(structuredClone(data, { transfer })),
    });
    const post = (task) =>
      queueMicrotask(() => (dies() ? events.death("killed") : listener({ data: structuredClone(task) })));
    return { post, terminate() {} };
  };
  return { spawn, plugins: [plugin] };
}

const CHANNELS = ["a", "b", "c"].map((topic) => ({ topic, encoding: topic === "c" ? "unknown" : "test" }));
const messageOf = (channel, record, time = 0) => ({
  channel: CHANNELS[channel],
  message: { time: BigInt(time), payload: new TextEncoder().encode(JSON.stringify(record)) },
});
const decoderWith = (workerCount, workers = workersThat(), options = { live: true }) =>
  new ParallelDecoder({
    findParser: (encoding) => (encoding === "test" ? plugin : undefined),
    options,
    workers,
    workerCount,
  });

const rowsOf = ({ blocks }) =>
  blocks.flatMap(({ times, columns }) =>
    Array.from(times, (_, row) =>
      Object.fromEntries(
        columns
          .filter(({ validity }) => !validity || getBit(validity, row))
          .map(({ path, values }) => [path, values[row]]),
      ),
    ),
  );

test("any number of workers gives the same notes, and the same blocks of each topic", async () => {
  const record = fc.dictionary(fc.constantFrom("x", "y", "slice", "refuse"), fc.constantFrom(1, "text", true, null));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(fc.tuple(fc.nat(2), record, fc.nat()))), async (batches) => {
      const [own, ...others] = await Promise.all(
        [0, 1, 3].map(async (workerCount) => {
          const decoder = decoderWith(workerCount);
          const all = await Promise.all(
            batches.map((batch) => decoder.decode(batch.map((args) => messageOf(...args)))),
          );
          return all.map(({ notes, blocks }) => [notes, blocks.toSorted((a, b) => a.topic.localeCompare(b.topic))]);
        }),
      );
      expect(others).toEqual([own, own]);
    }),
  );
});

test("rows come back as they went in, and a refused one changes nothing", async () => {
  const records = [{ x: 1 }, { y: "text" }, { y: "lost", x: "not a number" }, { x: 2, z: true, slice: true }];
  const decoded = await decoderWith(1).decode(records.map((record) => messageOf(0, record)));
  expect(rowsOf(decoded)).toEqual([
    { seen: 1, x: 1 },
    { seen: 2, y: "text" },
    { seen: 4, x: 2, z: 1 },
  ]);
  expect(decoded.notes.filter(({ kind }) => kind === "warning")).toMatchObject([{ code: "bad-message", at: 2 }]);
  expect(decoded.blocks[0].objects).toMatchObject([
    { topic: "a/bytes", row: 2, payload: new TextEncoder().encode('"x"') },
  ]);
});

test("a new key in every row costs memory in step with the rows, not with their square", async () => {
  const decoded = await decoderWith(0).decode(Array.from({ length: 3000 }, (_, i) => messageOf(0, { [`k${i}`]: i })));
  expect(decoded.blocks.reduce((cells, { times, columns }) => cells + times.length * columns.length, 0)).toBeLessThan(
    3000 * 200,
  );
  expect(rowsOf(decoded).at(-1)).toEqual({ seen: 3000, k2999: 2999 });
});

test("a dead worker's batch is done again, and one that kills twice is counted", async () => {
  const deaths = [true, false, true, true];
  const decoder = decoderWith(
    1,
    workersThat(() => deaths.shift()),
  );
  const batch = [messageOf(0, { x: 1 }), messageOf(0, { x: 2 })];
  const [redone, lost, after] = await Promise.all([batch, batch, batch].map((messages) => decoder.decode(messages)));
  expect([redone, lost, after].map((decoded) => rowsOf(decoded).length)).toEqual([2, 0, 2]);
  expect(lost.notes).toMatchObject([{ code: "dropped", count: 2 }]);
});

test("a limit is a drop when live, and a failure in a file", async () => {
  const lastNote = async (options) =>
    (await decoderWith(0, undefined, options).decode([messageOf(0, { refuse: "limit" })])).notes.at(-1);
  expect(await lastNote({ live: true })).toMatchObject({ kind: "warning", code: "dropped" });
  expect(await lastNote({})).toMatchObject({ kind: "failure", code: "limit" });
});
