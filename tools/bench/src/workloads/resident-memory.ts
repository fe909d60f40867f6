// The most resident memory of `pj`, on files that are larger than it may hold.
import { deepStrictEqual, strictEqual } from "node:assert";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { openClient } from "@pj/client";
import { open as openLazily } from "@pj/standard/node";
import { makeFlightLog, writeFlightLog } from "../recordings/flight-log.js";
import { CAMERA, IMU, writableOf, writeRobotMcap } from "../recordings/robot-mcap.js";
import type { Measurement, Workload } from "../workload.js";

type RowsByTopic = Map<string, number>;

/** A command on one file. `check` reads its output, or drives it, and throws unless that has the rows of each topic. */
interface Command {
  args(path: string): string[];
  check(child: ChildProcess, rows: RowsByTopic, path: string): Promise<void>;
}

/** Runs a command on a file that lasts only for this call. `write` gives the rows of each topic that must be found. */
async function peakMegabytes(
  command: Command,
  write: (file: FileHandle) => Promise<RowsByTopic>,
): Promise<Measurement> {
  const folder = await mkdtemp(join(tmpdir(), "pj-bench-"));
  try {
    const path = join(folder, "recording");
    const file = await open(path, "w");
    const rows = await write(file).finally(() => file.close());

    const probe = new URL("../report-peak-memory.js", import.meta.url).href;
    const pj = fileURLToPath(import.meta.resolve("@pj/cli/bin/pj.js"));
    const child = spawn(process.execPath, ["--import", probe, pj, ...command.args(path), "--strict"], {
      stdio: ["ignore", "pipe", "inherit", "pipe"],
    });
    const [peak, exit] = [text(child.stdio[3] as Readable), once(child, "exit")];
    await command.check(child, rows, path).finally(() => child.kill("SIGINT"));
    await exit;
    return { ours: Number(await peak) / 1e6 };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** What a command printed, once it has ended well. */
async function resultOf<T>(child: ChildProcess, read: (output: Readable) => Promise<T>): Promise<T> {
  const [result] = await Promise.all([read(child.stdout!), once(child, "exit")]);
  strictEqual(child.exitCode, 0);
  return result;
}

const info = (...flags: string[]): Command => ({
  args: (path) => ["info", path, "--json", ...flags],
  async check(child, rows) {
    const { datasets } = (await resultOf(child, json)) as { datasets: [{ topics: { name: string; rows: number }[] }] };
    deepStrictEqual(new Map(datasets[0].topics.map((topic) => [topic.name, topic.rows])), rows);
  },
});

const stats: Command = {
  args: (path) => ["stats", path, "--json"],
  async check(child, rows) {
    const { series } = (await resultOf(child, json)) as { series: { series: string; count: number }[] };
    deepStrictEqual(new Map(series.map((row) => [row.series.split("/")[0]!, row.count])), rows);
  },
};

const exportTopics: Command = {
  args: (path) => ["export", path, "--format", "parquet", "-o", `${path}.out/`, "--quiet"],
  async check(child, rows, path) {
    await resultOf(child, text);
    const { datasets } = await openLazily(`${path}.out`, { lazy: true });
    deepStrictEqual(
      new Map(datasets.flatMap(({ topics }) => topics).map(({ name, rowCount }) => [name, rowCount])),
      rows,
    );
  },
};

const view: Command = {
  args: (path) => ["view", path, "--max-memory", "256MiB", "--no-open"],
  async check(child, rows) {
    const [line] = (await once(createInterface(child.stdout!), "line")) as [string];
    const client = await openClient(/http:[^ ]+/.exec(line)![0]);
    let all = await client.listSeries();
    while (all.length === 0) all = await client.listSeries();
    for (const [topic, rowCount] of rows) {
      const { name } = all.find((series) => series.topic === topic)!;
      await client.decimate(name, undefined, 2000);
      strictEqual((await client.statistics(name))?.count, rowCount);
    }
    client.close();
  },
};

const PART_BYTES = 50e6;
const TOPIC = "vehicle_attitude";
const SHARED = { kind: "size", unit: "MB", target: 500, onlyWhenNamed: true } as const;

/** One topic, about a tenth of the file, from a 5 GB ULog. */
export const rssUlog: Workload = {
  ...SHARED,
  name: "rss_ulog_5gb",
  measure: () =>
    peakMegabytes(
      info("--topic", TOPIC),
      async (file) => new Map([[TOPIC, (await writeFlightLog(file, makeFlightLog(PART_BYTES), 100)).get(TOPIC)!]]),
    ),
};

/** Every topic of a 200 MB ULog, which may take the file's size and 100 MB more. */
export const rssWholeUlog: Workload = {
  ...SHARED,
  name: "rss_ulog_200mb",
  target: 300,
  onlyWhenNamed: false,
  measure: () => peakMegabytes(info(), (file) => writeFlightLog(file, makeFlightLog(PART_BYTES), 4)),
};

/** Every scalar, those of the images too, from a 2 GB MCAP. */
export const rssMcap: Workload = {
  ...SHARED,
  name: "rss_mcap_2gb",
  measure: () => peakMegabytes(info(), (file) => writeRobotMcap(writableOf(file), [IMU, CAMERA], 2e9)),
};

/** All of a 5 GB ULog: listed, summarised, exported as a Parquet file for each topic, and each topic plotted in turn. */
export const rssWhole5gb: Workload[] = Object.entries({ info: info(), stats, export: exportTopics, view }).map(
  ([name, command]) => ({
    ...SHARED,
    name: `rss_${name}_5gb`,
    measure: () => peakMegabytes(command, (file) => writeFlightLog(file, makeFlightLog(PART_BYTES), 100)),
  }),
);
