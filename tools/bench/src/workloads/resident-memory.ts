import { deepStrictEqual, strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeFlightLog, writeFlightLog } from "../recordings/flight-log.js";
import { CAMERA, IMU, writableOf, writeRobotMcap } from "../recordings/robot-mcap.js";
import type { Measurement, Workload } from "../workload.js";

interface Info {
  readonly datasets: [{ warnings: unknown[]; topics: { name: string; rows: number }[] }];
}

/** Runs `pj info` on a file that lasts only for this call. `write` gives the rows of each topic that must be listed. */
async function peakMegabytes(
  flags: string[],
  write: (file: FileHandle) => Promise<Map<string, number>>,
): Promise<Measurement> {
  const folder = await mkdtemp(join(tmpdir(), "pj-bench-"));
  try {
    const path = join(folder, "recording");
    const file = await open(path, "w");
    const rowsByTopic = await write(file).finally(() => file.close());

    const probe = new URL("../report-peak-memory.js", import.meta.url).href;
    const pj = fileURLToPath(import.meta.resolve("@pj/cli/bin/pj.js"));
    const child = spawnSync(process.execPath, ["--import", probe, pj, "info", path, "--json", ...flags], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit", "pipe"],
    });
    strictEqual(child.status, 0);
    const [{ topics, warnings }] = (JSON.parse(child.stdout) as Info).datasets;
    deepStrictEqual([new Map(topics.map(({ name, rows }) => [name, rows])), warnings], [rowsByTopic, []]);
    return { ours: Number(child.output[3]) / 1e6 };
  } finally {
    await rm(folder, { recursive: true });
  }
}

const PART_BYTES = 50e6;
const TOPIC = "vehicle_attitude";
const SHARED = { kind: "size", unit: "MB", target: 500, onlyWhenNamed: true } as const;

/** One topic, about a tenth of the file, from a 5 GB ULog. */
export const rssUlog: Workload = {
  ...SHARED,
  name: "rss_ulog_5gb",
  measure: () =>
    peakMegabytes(
      ["--topic", TOPIC],
      async (file) => new Map([[TOPIC, (await writeFlightLog(file, makeFlightLog(PART_BYTES), 100)).get(TOPIC)!]]),
    ),
};

/** Every topic of a 200 MB ULog, which may take the file's size and 100 MB more. */
export const rssWholeUlog: Workload = {
  ...SHARED,
  name: "rss_ulog_200mb",
  target: 300,
  onlyWhenNamed: false,
  measure: () => peakMegabytes([], (file) => writeFlightLog(file, makeFlightLog(PART_BYTES), 4)),
};

/** Every scalar, those of the images too, from a 2 GB MCAP. */
export const rssMcap: Workload = {
  ...SHARED,
  name: "rss_mcap_2gb",
  measure: () => peakMegabytes([], (file) => writeRobotMcap(writableOf(file), [IMU, CAMERA], 2e9)),
};
