// How a page names a plot's series, and how those names become the curves that are drawn.
import type { PjError } from "@pj/base";
import type { Client, Curve, Pair, SeriesEntry, SeriesRef } from "@pj/client";
import { type Look, runsOf } from "../draw/looks.js";
import { showSeries } from "../format/values.js";

/** A series in a plot: its path, or an object with its looks and either a `path` or its exact names. */
export type PlotSeries = string | Curve;

/** A series as it is drawn. A path that names a derived series gives one for each output. */
export interface PlotCurve extends Look {
  /** It is missing while a path names no series. */
  readonly ref: SeriesRef | undefined;
  readonly label: string;
  readonly hidden: boolean;
  /** The place in the plot's `series` that it comes from. */
  readonly place: number;
}

/** What each path names, or why it names nothing. */
export type Resolutions = ReadonlyMap<string, readonly SeriesEntry[] | PjError>;

/** Text that is the same for two references exactly if they name the same series. */
export function seriesKey({ dataset, topic, field }: SeriesRef): string {
  return JSON.stringify([dataset, topic, field]);
}

/** A series' exact names, and nothing else. */
export function seriesRef({ dataset, topic, field }: SeriesRef): SeriesRef {
  return { dataset, topic, field };
}

/** The series of a property or an attribute. Commas part the paths in text, since a path may hold spaces. */
export function listOf(series: string | readonly PlotSeries[] | null | undefined): readonly PlotSeries[] {
  return typeof series === "string" ? series.split(",").flatMap((path) => path.trim() || []) : (series ?? []);
}

/** A series in the form that can hold its looks. */
export function styled(series: PlotSeries): Curve {
  return typeof series === "string" ? { path: series } : series;
}

/** The x and then the y of each pair, both with its looks. */
export function pairedSeries(pairs: readonly Pair[]): Curve[] {
  return pairs.flatMap(({ x, y, label: _label, ...look }, i) =>
    [x, y].map((series) => ({ ...styled(series), ...look, color: look.color ?? i })),
  );
}

/** The paths among some series, which a server must resolve. */
export function pathsOf(series: readonly PlotSeries[]): string[] {
  return series.map(styled).flatMap((each) => ("field" in each ? [] : each.path));
}

/** Asks what some paths name. It rejects only if the server has gone. */
export async function resolvePaths(
  client: Client,
  paths: readonly string[],
  signal: AbortSignal | undefined,
): Promise<Resolutions> {
  const resolve = (path: string): Promise<SeriesEntry[] | PjError> =>
    client.resolve(path, { signal }).catch((error: PjError) => {
      if (client.connection.error) throw error;
      return error;
    });
  return new Map(await Promise.all(paths.map(async (path) => [path, await resolve(path)] as const)));
}

/** The curves of some series. */
export function curvesOf(
  series: readonly PlotSeries[],
  resolutions: Resolutions | undefined,
  datasets: readonly string[],
): PlotCurve[] {
  const named = (each: Curve): Pick<PlotCurve, "ref" | "label">[] => {
    if ("field" in each) return [{ ref: seriesRef(each), label: each.label ?? showSeries(each, datasets.length > 1) }];
    const [found, label] = [resolutions?.get(each.path), each.label ?? each.path];
    if (!found || found instanceof Error) return [{ ref: undefined, label }];
    return found.map((entry) => ({ ref: seriesRef(entry), label: found.length > 1 ? entry.name : label }));
  };
  const all = series.map(styled).flatMap((each, place) => named(each).map((name) => ({ ...name, each, place })));
  const refs = all.map(({ ref }) => ref);
  const runs = runsOf(refs, datasets);
  return all.map(({ each: { color, hidden, axis, style }, ...curve }, i) => {
    return { ...curve, color: color ?? i, run: runs[i], axis, style, hidden: hidden === true };
  });
}
