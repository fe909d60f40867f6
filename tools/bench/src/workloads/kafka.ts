// From Kafka to committed rows, against librdkafka's mock cluster, which kcat runs.
import { deepStrictEqual } from "node:assert";
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { assert, unwrap } from "@pj/base";
import { makeSignal } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";
import { bytesInUse } from "./memory.js";

/** The mock keeps 5 MiB of each of a topic's four partitions. */
const ROWS = 100_000;
const ROW_SUM = (ROWS * (ROWS - 1)) / 2;
const START_US = 1_750_000_000_000_000;

const lacksKcat = (): boolean => spawnSync("kcat", ["-V"]).error !== undefined;

async function withCluster<T>(use: (broker: string) => Promise<T>): Promise<T> {
  const child = spawn("kcat", ["-b", "127.0.0.1:1", "-X", "test.mock.num.brokers=1", "-P", "-t", "keep"]);
  try {
    let log = "";
    while (!/replaced with \S+\n/.test(log)) log += String((await once(child.stderr, "data"))[0]);
    return await use(/replaced with (\S+)/.exec(log)![1]!);
  } finally {
    child.kill("SIGKILL");
  }
}

/** Sends messages like those of `live_json`. Their keys spread them over the partitions. */
async function produce(broker: string, firstRow: number): Promise<void> {
  const signals = Array.from({ length: 8 }, (_, column) => makeSignal(ROWS, column));
  const lines = Array.from({ length: ROWS }, (_, i) => {
    const cells = signals.map((signal, column) => `"v${column}":${signal[i]!.toFixed(6)}`);
    const row = firstRow + i;
    return `${i % 1000}|{"timestamp":${START_US + 20 * row},"row":${row},${cells.join()},"note":"event-${row}"}`;
  });
  const producing = promisify(execFile)("kcat", ["-b", broker, "-P", "-t", "t", "-K", "|"]);
  producing.child.stdin!.end(lines.join("\n"));
  await producing;
}

/** The library's consumer takes seconds to join its group, so it is timed only from its first batch on. */
async function libraryAlone(broker: string): Promise<Side<number>> {
  const { default: kafkajs } = await import("kafkajs");
  const kafka = new kafkajs.Kafka({ brokers: [broker], logLevel: kafkajs.logLevel.NOTHING });
  let [groupCount, count, sum] = [0, 0, 0];
  let [start, finish, stop] = [(): void => {}, (): void => {}, (): Promise<void> => Promise.resolve()];
  return {
    async prepare() {
      const consumer = kafka.consumer({ groupId: `bench${groupCount++}`, maxWaitTimeInMs: 100 });
      const started = new Promise<void>((resolve) => (start = resolve));
      [count, sum, stop] = [0, 0, () => consumer.disconnect()];
      await consumer.subscribe({ topics: ["t"], fromBeginning: true });
      await new Promise<void>((hasBatch) => {
        void consumer.run({
          autoCommit: false,
          async eachBatch({ batch: { messages } }) {
            hasBatch();
            await started;
            for (const { value } of messages) sum += (JSON.parse(value!.toString()) as { row: number }).row;
            if ((count += messages.length) === ROWS) finish();
          },
        });
      });
    },
    run: () => new Promise((resolve) => ((finish = () => resolve(sum)), start())),
    check: (total) => stop().then(() => deepStrictEqual(total, ROW_SUM)),
  };
}

/** Against kafkajs and `JSON.parse`, which store nothing. Ours is timed from before it connects. */
export const liveKafka: Workload = {
  name: "live_kafka",
  kind: "speed",
  unit: "ns/message",
  target: 0.7,
  get onlyWhenNamed() {
    return lacksKcat();
  },
  measure: () =>
    withCluster(async (broker) => {
      const { createRuntime } = await import("@pj/standard/node");
      await produce(broker, 0);
      const ours: Side<ReturnType<typeof createRuntime>> = {
        async run() {
          const runtime = createRuntime();
          const session = await runtime.connect(`kafka://${broker}/t?from=beginning`);
          while (session.stats().messages < ROWS) await sleep(1);
          await session.close();
          unwrap(await session.ended);
          return runtime;
        },
        check(runtime) {
          const rows = runtime.series("t/row").readDoubles();
          assert(rows.length === ROWS && rows.every((row, i) => row === i), "every row is stored, in order of time");
        },
      };
      return race(ROWS, ours, await libraryAlone(broker));
    }),
};

/** What a session that retains 2 s holds after a million messages, against after 300,000. */
export const growKafkaMemory: Workload = {
  name: "grow_kafka_memory",
  kind: "growth",
  unit: "MB",
  target: 1.1,
  get onlyWhenNamed() {
    return lacksKcat();
  },
  measure: () =>
    withCluster(async (broker) => {
      const { createRuntime } = await import("@pj/standard/node");
      await produce(broker, 0);
      const session = await createRuntime().connect(`kafka://${broker}/t?from=beginning`, { retainNs: 2_000_000_000n });
      const megabytes: number[] = [];
      for (let round = 1; round <= 10; round++) {
        while (session.stats().rows + session.stats().dropped < round * ROWS) await sleep(20);
        await sleep(500);
        megabytes[round] = (await bytesInUse()) / 1e6;
        if (round < 10) await produce(broker, round * ROWS);
      }
      await session.close();
      deepStrictEqual([session.stats().rows, session.stats().warnings], [10 * ROWS, {}]);
      return { ours: megabytes[10]!, yardstick: megabytes[3]! };
    }),
};
