// Works out the statistics of some series, and lays them out as rows of cells.
import { tableTopicOf } from "@pj/base";
import { seriesKey, type Span } from "@pj/charts";
import { showBrief, showCount, showNumber, showValue } from "@pj/charts/format";
import type { Client, SeriesRef, Summary } from "@pj/client";

/** What to summarise. */
export interface StatisticsRequest {
  readonly series: readonly SeriesRef[];
  readonly range: Span;
  readonly percentiles: readonly number[];
  /** The path of a series, such as a flight mode, each of whose values gets a row. */
  readonly by: string;
}

/** A value as it is shown, and with all its digits. */
export interface Cell {
  readonly brief: string;
  readonly exact: string;
}

/** The entries of each series, by its key. Each run is grouped by its own series. */
export async function summarise(
  client: Client,
  { series, range, percentiles, by }: StatisticsRequest,
  signal: AbortSignal,
): Promise<Map<string, readonly Summary[]>> {
  const runs = [...new Set(series.map(({ dataset }) => dataset))];
  const table = runs.map((name) => `${tableTopicOf(name)}/`).find((prefix) => by.startsWith(prefix)) ?? "";
  const found = new Map<string, readonly Summary[]>();
  for (const dataset of runs) {
    const own = series.filter((ref) => ref.dataset === dataset);
    const inRun = `${dataset}:${by.slice(table.length)}`;
    const key =
      by === ""
        ? undefined
        : await client.resolve(inRun, { signal }).then(
            () => inRun,
            () => by,
          );
    const entries = await client.summaries(own, range, { percentiles, by: key, signal });
    own.forEach((ref, i) => found.set(seriesKey(ref), entries[i] ?? []));
  }
  return found;
}

export function headingsOf(percentiles: readonly number[]): string[] {
  return ["Samples", "Min", "Max", "Mean", "Std dev", "RMS", ...percentiles.map((share) => `P${share}`)];
}

/** A cell under each heading. */
export function cellsOf(summary: Summary | undefined, percentiles: readonly number[]): (Cell | undefined)[] {
  const { count, min, max, mean, stddev, rms, type = "float64" } = summary ?? {};
  const sample = (value: number | bigint | undefined): Cell | undefined =>
    value === undefined ? undefined : { brief: showBrief(value), exact: showValue(value, type) };
  const figure = (value: number | undefined, brief: (value: number) => string = showBrief): Cell | undefined =>
    value === undefined ? undefined : { brief: brief(value), exact: String(value) };
  return [
    figure(count, showCount),
    sample(min),
    sample(max),
    figure(mean),
    figure(stddev, (value) => showNumber(value)),
    figure(rms),
    ...percentiles.map((share) => figure(summary?.percentiles?.[share])),
  ];
}

/** Rows as a spreadsheet pastes them. Text that it would take for a formula gets a quote mark in front. */
export function tabSeparated(rows: readonly (readonly string[])[]): string {
  const inert = (cell: string): string => (/^[=+\-@"]/.test(cell) && Number.isNaN(Number(cell)) ? `'${cell}` : cell);
  return rows.map((cells) => `${cells.map((cell) => inert(cell.replaceAll(/[\t\r\n]/g, " "))).join("\t")}\n`).join("");
}
