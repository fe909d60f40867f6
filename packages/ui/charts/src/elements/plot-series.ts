// How a page names a plot's series, and how those names become the curves that are drawn.
import type { PjError } from "@pj/base";
import type { Client, SeriesEntry, SeriesRef } from "@pj/client";
import type { Color } from "../draw/theme.js";
import { showSeries } from "../format/values.js";

/** How a series looks in a plot. */
export interface SeriesStyle {
  /** Default: the palette's colour for its place in the plot. */
  readonly color?: Color | undefined;
  readonly hidden?: boolean | undefined;
  /** Its name in the legend. Default: its path. */
  readonly label?: string | undefined;
}

/** A series in a plot: its path, or an object with its looks and either a `path` or its exact names. */
export type PlotSeries = string | (SeriesStyle & ({ readonly path: string } | SeriesRef));

/** A series as it is drawn. A path that names a derived series gives one for each output. */
export interface PlotCurve {
  /** It is missing while a path names no series. */
  readonly ref: SeriesRef | undefined;
  readonly label: string;
  readonly color: Color;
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
export function styled(series: PlotSeries): Exclude<PlotSeries, string> {
  return typeof series === "string" ? { path: series } : series;
}

/** The paths among some series, which a server must resolve. */
export function pathsOf(series: readonly PlotSeries[]): string[] {
  return series.map(styled).flatMap((each) => ("field" in each ? [] : each.path));
}

/** Asks what some paths name. It rejects only if the server has gone. */
export async function resolvePaths(
  client: Client,
  paths: readonly string[],
  signal: AbortSignal,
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
  hasSeveralDatasets: boolean,
): PlotCurve[] {
  const named = (each: Exclude<PlotSeries, string>): Pick<PlotCurve, "ref" | "label">[] => {
    if ("field" in each) return [{ ref: seriesRef(each), label: each.label ?? showSeries(each, hasSeveralDatasets) }];
    const [found, label] = [resolutions?.get(each.path), each.label ?? each.path];
    if (!found || found instanceof Error) return [{ ref: undefined, label }];
    return found.map((entry) => ({ ref: seriesRef(entry), label: found.length > 1 ? entry.name : label }));
  };
  return series
    .map(styled)
    .flatMap((each, place) => named(each).map((name) => ({ ...name, each, place })))
    .map(({ each, ...curve }, i) => ({ ...curve, color: each.color ?? i, hidden: each.hidden === true }));
}
