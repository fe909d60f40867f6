/** What thousands of slow topics cost, in memory and in time. */
import { join } from "node:path";
import { assert, type Channel, OK, type Plugin, type Result, type SourceView, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { SourceHost } from "@pj/plugin-host";
import { float64Fields } from "../bench-topic.js";
import { inScratchFolder } from "../scratch-folder.js";
import { makeSignal, makeTimes } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";
import { bytesInUse } from "./memory.js";

const TOPICS = 5000;
const ROWS_PER_TOPIC = 20;
const ROWS = TOPICS * ROWS_PER_TOPIC;
const PATHS = float64Fields(10).map(({ path }) => path);

/** Gives each topic a row and commits, twenty times. Then it reads every field. Nothing is sealed, and the host stays. */
function storeLive(times: BigInt64Array, values: Float64Array): { engine: DataEngine; host: SourceHost } {
  const engine = new DataEngine();
  const host = new SourceHost({ engine, dataset: unwrap(engine.createDataset({ name: "bench" })) });
  const topics = Array.from({ length: TOPICS }, (_, i) => unwrap(host.view.ensureTopic(`robot/sensor${i}`)));
  for (let row = 0; row < ROWS; row++) {
    unwrap(host.view.appendRecord(topics[row % TOPICS]!, times[row]!, PATHS, values.subarray(row, row + PATHS.length)));
    if ((row + 1) % TOPICS === 0) unwrap(host.flushPending());
  }
  const reader = engine.createReader();
  for (const [i, topic] of topics.entries()) {
    for (const [column, field] of unwrap(reader.getMetadata(topic)).fields.entries()) {
      const series = unwrap(reader.series(field));
      const last = values[ROWS - TOPICS + i + column];
      assert(series.bounds() && series.sampleAt(ROWS_PER_TOPIC - 1)?.value === last, "every row is stored");
    }
  }
  return { engine, host };
}

/** What the engine and its host hold for a nearly empty topic. */
export const memoryTopics: Workload = {
  name: "memory_topics",
  kind: "size",
  unit: "KiB/topic",
  target: 8,
  async measure() {
    const [times, values] = [makeTimes(ROWS), makeSignal(ROWS + PATHS.length, 0)];
    // A first run compiles the code, which is no part of what a topic costs.
    storeLive(times, values);
    const before = await bytesInUse();
    const { engine, host } = storeLive(times, values);
    const grown = (await bytesInUse()) - before;
    assert(engine.memoryUsage() > 0 && host.flushPending().ok && times.length < values.length, "all of it was in use");
    return { ours: grown / TOPICS / 1024 };
  },
};

/** A live source that sends JSON messages to its topics in turn, as fast as they are taken. */
function sender(topicCount: number, payloads: readonly Uint8Array[], times: BigInt64Array): Plugin {
  const channels = Array.from({ length: topicCount }, (_, i): Channel => ({ topic: `sensor${i}`, encoding: "json" }));
  return {
    manifest: { name: "bench", contractVersion: 1, schemes: ["bench"] },
    openStream(_url, view) {
      const send = async (): Promise<Result> => {
        for (const [row, payload] of payloads.entries()) {
          if (!view.deliver(channels[row % topicCount]!, { time: times[row]!, payload })) await view.drained();
        }
        return OK;
      };
      return Promise.resolve({ ok: true, value: { ended: send(), close: () => Promise.resolve() } });
    },
  };
}

/** The time for each row of a whole live session, from messages to committed rows, for 5,000 topics against 10. */
export const growTopics: Workload = {
  name: "grow_topics",
  kind: "growth",
  unit: "ns/row",
  target: 3,
  async measure() {
    const { createRuntime } = await import("@pj/standard");
    const [times, values] = [makeTimes(2 * ROWS), makeSignal(2 * ROWS + PATHS.length, 0)];
    const payloads = Array.from(times, (_, row) =>
      new TextEncoder().encode(JSON.stringify(Object.fromEntries(PATHS.map((path, i) => [path, values[row + i]])))),
    );
    const [hard, easy] = [TOPICS, 10].map((topicCount): Side<ReturnType<typeof createRuntime>> => ({
      async run() {
        const runtime = createRuntime();
        unwrap(runtime.plugins.add(sender(topicCount, payloads, times)));
        unwrap(await (await runtime.connect("bench://")).ended);
        return runtime;
      },
      check(runtime) {
        const last = runtime.series(`sensor${topicCount - 1}/${PATHS[0]}`);
        const isWhole = last.size * topicCount === times.length;
        assert(isWhole && last.sampleAt(last.size - 1)?.value === values[times.length - 1], "every row is stored");
      },
    }));
    return race(times.length, hard!, easy!);
  },
};

/** Packs a recording whose rows are shared out evenly among its topics. */
async function archiver(topicCount: number, path: string): Promise<Side<unknown>> {
  const { createRuntime, open, packRecordings } = await import("@pj/standard/node");
  const rowCount = (2 * ROWS) / topicCount;
  const [times, signals] = [makeTimes(rowCount), PATHS.map((_, column) => makeSignal(2 * ROWS, column))];
  const write = (view: SourceView): Result => {
    for (let i = 0; i < topicCount; i++) {
      const topic = unwrap(view.ensureTopic(`sensor${i}`));
      const columns = signals.map((signal, column) => ({
        field: unwrap(view.ensureField(topic, PATHS[column]!, "float64")),
        values: signal.subarray(i * rowCount, (i + 1) * rowCount),
      }));
      unwrap(view.appendColumns(topic, times, columns));
    }
    return OK;
  };
  const found = { name: "run", address: "", open: () => Promise.resolve({ name: "run", write }) };
  return {
    run: () => packRecordings(createRuntime(), [found], path),
    async check() {
      const topic = `sensor${topicCount - 1}`;
      const last = (await open(path, { topics: [topic] })).series(`${topic}/${PATHS[0]}`);
      assert(
        last.size === rowCount && last.sampleAt(rowCount - 1)?.value === signals[0]!.at(-1),
        "the last topic is whole",
      );
    },
  };
}

/** The time for each value to store and archive a recording of 200,000 rows, in 5,000 topics against 50. */
export const growArchiveTopics: Workload = {
  name: "grow_archive_topics",
  kind: "growth",
  unit: "ns/value",
  target: 5,
  measure: () =>
    inScratchFolder(async (folder) =>
      race(
        2 * ROWS * PATHS.length,
        await archiver(TOPICS, join(folder, "many.zip")),
        await archiver(50, join(folder, "few.zip")),
      ),
    ),
};
