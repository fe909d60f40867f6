import { deepStrictEqual } from "node:assert";
import { openAsBlob } from "node:fs";
import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { OK, type Result, type SourceView, unwrap } from "@pj/base";
import type { SearchResult } from "@pj/standard";
import type { FoundRecording } from "@pj/standard/node";
import { inScratchFolder } from "../scratch-folder.js";
import { makeSignal, makeTimes } from "../signals.js";
import { race } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";

const ROWS = 500;
const FIELDS = ["voltage_v", "current_a", "temperature", "discharged_mah"];
const DIP = { start: 200, end: 240 };
/** In this flight of each 500, the voltage dips. */
export const DIPPING_FLIGHT = 123;
const hasDip = (flight: number): boolean => flight % 500 === DIPPING_FLIGHT;

function writeFlight(flight: number, view: SourceView): Result {
  const topic = unwrap(view.ensureTopic("battery"));
  const columns = FIELDS.map((path, i) => ({
    field: unwrap(view.ensureField(topic, path, "float32")),
    values: Float32Array.from(makeSignal(ROWS, i, flight * ROWS), (value) => 16 + value),
  }));
  if (hasDip(flight)) columns[0]!.values.fill(13.5, DIP.start, DIP.end);
  unwrap(view.appendColumns(topic, makeTimes(ROWS), columns));
  return OK;
}

/** Each flight that dips, with the first and last time at which it is low. */
function expectedOf(flights: number): unknown[] {
  const times = makeTimes(ROWS);
  const low = Array.from({ length: flights }, (_, flight) => flight).filter(hasDip);
  return low.map((flight) => [`flight-${flight}`, times[DIP.start], times[DIP.end - 1]]);
}

/** Runs `measure` with the path of an archive of so many flights. */
export async function withFleet(
  flights: number,
  measure: (path: string) => Promise<Measurement>,
): Promise<Measurement> {
  const { createRuntime, packRecordings } = await import("@pj/standard/node");
  const found = Array.from({ length: flights }, (_, flight): FoundRecording => {
    const recording = { name: `flight-${flight}`, write: (view: SourceView) => writeFlight(flight, view) };
    return { name: recording.name, address: "", open: () => Promise.resolve(recording) };
  });
  return inScratchFolder(async (folder) => {
    await packRecordings(createRuntime(), found, join(folder, "fleet.zip"));
    return measure(join(folder, "fleet.zip"));
  });
}

/** Opens the archive afresh, as `pj find` does. */
async function search(path: string): Promise<SearchResult> {
  const { createRuntime, listRecordings, searchRecordings } = await import("@pj/standard/node");
  const runtime = createRuntime();
  return searchRecordings(runtime, await listRecordings(runtime, [path]), { where: "{battery/voltage_v} < 14" });
}

function check({ matches }: SearchResult, flights: number): void {
  deepStrictEqual(
    matches.map(({ recording, from, to }) => [recording, from, to]),
    expectedOf(flights),
  );
}

async function unzip(path: string): Promise<string> {
  const { BlobReader, ZipReader } = await import("@zip.js/zip.js");
  for (const entry of await new ZipReader(new BlobReader(await openAsBlob(path))).getEntries()) {
    const target = join(dirname(path), entry.filename);
    await mkdir(dirname(target), { recursive: true });
    if (!entry.directory) await writeFile(target, new Uint8Array(await entry.arrayBuffer()));
  }
  return dirname(path);
}

async function raceDuckDb(path: string, flights: number): Promise<Measurement> {
  const duck = await (await import("../yardsticks/duckdb.js")).connectDuckDb(2);
  const folder = await unzip(path);
  const sql = `SELECT name, min(time_ns), max(time_ns) FROM read_parquet($1) AS s JOIN read_parquet($2) USING (recording)
    WHERE voltage_v < 14 GROUP BY recording, name ORDER BY recording`;
  const files = [join(folder, "segments/battery/*.parquet"), join(folder, "catalog/recordings.parquet")];
  return race(
    1e6,
    { run: () => search(path), check: (report) => check(report, flights) },
    {
      run: () => duck.runAndReadAll(sql, files),
      check: (read) => deepStrictEqual(read.getRows(), expectedOf(flights)),
    },
  );
}

function speedAt(flights: number): Workload {
  const measure = (): Promise<Measurement> => withFleet(flights, (path) => raceDuckDb(path, flights));
  return { name: `find_${flights}`, kind: "speed", unit: "ms", target: 1, measure };
}

function bytesAt(flights: number): Workload {
  const measure = (): Promise<Measurement> =>
    withFleet(flights, async (path) => {
      const report = await search(path);
      check(report, flights);
      return { ours: (100 * report.bytesRead) / (await stat(path)).size };
    });
  return { name: `find_bytes_${flights}`, kind: "size", unit: "% read", target: 2, measure };
}

/** A search that one flight in 500 matches: its time against DuckDB's on the unpacked files, and what it reads. */
export const archiveWorkloads: readonly Workload[] = [speedAt(5000), bytesAt(5000), speedAt(500), bytesAt(500)];
