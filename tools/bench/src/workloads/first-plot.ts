// How much sooner a part of a large recording is there than the whole of it.
import { deepStrictEqual, ok } from "node:assert";
import { type FileHandle, open as openFile } from "node:fs/promises";
import { join } from "node:path";
import type { Range, Timestamp } from "@pj/base";
import { open, select } from "@pj/standard/node";
import { makeFlightLog, writeFlightLog } from "../recordings/flight-log.js";
import { IMU, writableOf, writeRobotMcap } from "../recordings/robot-mcap.js";
import { inScratchFolder } from "../scratch-folder.js";
import { race } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";

type Runtime = Awaited<ReturnType<typeof open>>;

const FILE_BYTES = 500e6;
const TOPIC_COUNT = 50;
const BUCKETS = 2000;
const MCAP_SERIES = "/imu_7/orientation.w";
const ULOG_SERIES = "sensor_combined/gyro[2]";

const IMUS = Array.from({ length: TOPIC_COUNT }, (_, i) => ({ ...IMU, topic: `/imu_${i}` }));
const writeMcap = (file: FileHandle): Promise<unknown> => writeRobotMcap(writableOf(file), IMUS, FILE_BYTES);
const writeUlog = (file: FileHandle): Promise<unknown> =>
  writeFlightLog(file, makeFlightLog(FILE_BYTES / 10, TOPIC_COUNT), 10);

/** One way to get a part of a file, and how to take the same part from the whole load. */
interface Part<T> {
  read(path: string): Promise<T>;
  ofWhole(whole: Runtime): T;
}

/** Races a part against our own whole load, which must give the same. */
function racePart<T>(
  write: (file: FileHandle) => Promise<unknown>,
  plan: (whole: Runtime) => Part<T>,
): Promise<Measurement> {
  return inScratchFolder(async (folder) => {
    const path = join(folder, "recording");
    const file = await openFile(path, "w");
    await write(file).finally(() => file.close());
    const part = plan(await open(path));
    let ours: T | undefined;
    return race(
      1e6,
      { run: () => part.read(path), check: (result) => void (ours = result) },
      {
        run: () => open(path),
        check(whole) {
          deepStrictEqual([whole.datasets[0]!.topics.length, whole.datasets[0]!.warnings], [TOPIC_COUNT, []]);
          deepStrictEqual(ours, part.ofWhole(whole));
        },
      },
    );
  });
}

function listingOf(runtime: Runtime): unknown {
  const { usualRange, topics } = runtime.datasets[0]!;
  return [usualRange, topics.map(({ rowCount }) => rowCount), runtime.listSeries().map(({ name }) => name)];
}

function plotOf(runtime: Runtime, series: string): Float64Array {
  const { doubles } = runtime.series(series).decimate(runtime.datasets[0]!.usualRange!, BUCKETS);
  ok(doubles.length > 0);
  return doubles;
}

const firstPlot = (series: string) => (): Part<unknown> => ({
  async read(path) {
    const runtime = await open(path, { lazy: true });
    const listing = listingOf(runtime);
    await runtime.fetch([series]);
    return [listing, plotOf(runtime, series)];
  },
  ofWhole: (whole) => [listingOf(whole), plotOf(whole, series)],
});

/** The count and the extremes of one series of each topic, in a range. */
function tallyOf(runtime: Runtime, range: Range<Timestamp>): unknown {
  const series = runtime.listSeries().filter(({ field }) => field.path === "orientation.w");
  return series.map((info) => {
    const { count, min, max } = runtime.statistics(info, range)!;
    return [info.name, count, min, max];
  });
}

function middlePercent(whole: Runtime): Part<unknown> {
  const { min, max } = whole.datasets[0]!.usualRange!;
  const range = { min: (min + max) / 2n, max: (min + max) / 2n + (max - min) / 100n };
  return {
    read: async (path) => tallyOf((await select(path, { from: range.min, to: range.max })).runtime, range),
    ofWhole: (again) => tallyOf(again, range),
  };
}

const SHARED = { kind: "speed", unit: "ms", onlyWhenNamed: true } as const;

/** Each on 500 MB of 50 interleaved topics, from disk. */
export const firstPlotWorkloads: readonly Workload[] = [
  {
    ...SHARED,
    name: "list_mcap",
    target: 50,
    measure: () =>
      racePart(writeMcap, () => ({
        read: async (path) => listingOf(await open(path, { lazy: true })),
        ofWhole: listingOf,
      })),
  },
  { ...SHARED, name: "first_plot_mcap", target: 8, measure: () => racePart(writeMcap, firstPlot(MCAP_SERIES)) },
  { ...SHARED, name: "window_mcap", target: 30, measure: () => racePart(writeMcap, middlePercent) },
  { ...SHARED, name: "first_plot_ulog", target: 4, measure: () => racePart(writeUlog, firstPlot(ULOG_SERIES)) },
];
