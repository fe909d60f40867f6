// What a check needs of a recording, and whether a rule's names fit it.
import type { Range, Timestamp, Value } from "@pj/base";
import { type Feed, listNames, matchSeries, type NamedSeries, nearestNames } from "@pj/derived/internal/parts";
import type { PlannedRule } from "./rule-plan.js";
import type { Verdict } from "./rule.js";

/** A recording, wherever it is kept. `T` is what it knows a series by. */
export interface CheckedRecording<T extends NamedSeries> {
  readonly name: string;
  /** At least those that the rules' paths may name. */
  readonly series: readonly T[];
  metadataOf(key: string): Value | undefined;
  /** Where its rows lie, apart from outliers. Only a checker that `needsTimes` reads it. */
  readonly span: Range<Timestamp> | undefined;
  /** All rows of some series of one topic. */
  feedOf(series: readonly (T & { readonly path: string })[]): Feed | Promise<Feed>;
  /** What can be told of a rule with no row read. */
  settle?(rule: PlannedRule, seriesOf: (path: string) => T): Settled | Promise<Settled>;
}

/** A verdict, or nothing. A `never` that is `unbroken` cannot hold, but only rows can show that its `while` ever does. */
export type Settled = Verdict | "unbroken" | undefined;

/** The series that a path may mean. A series that was derived before the check is a topic with the field `value`. */
export function seriesNamed<T extends NamedSeries>(series: readonly T[], path: string): T[] {
  const found = matchSeries(series, path);
  return found.length > 0 ? found : series.filter(({ topic, field }) => topic === path && field.path === "value");
}

function hintFor(path: string, series: readonly NamedSeries[]): string {
  const nearest = nearestNames(
    path,
    series.map(({ topic, field }) => `${topic}/${field.path}`),
  );
  return nearest.length > 0 ? `; the nearest are ${listNames(nearest.slice(0, 3))}` : "";
}

/** Why a rule's names do not fit a recording, if they do not. */
export function whyUnbound<T extends NamedSeries>(
  rule: PlannedRule,
  recording: CheckedRecording<T>,
  found: ReadonlyMap<string, readonly T[]>,
): Verdict | undefined {
  const lacked = rule.seriesPaths.find((path) => found.get(path)!.length === 0);
  if (lacked !== undefined) {
    const hint = rule.isOptional ? "" : hintFor(lacked, recording.series);
    return { status: "missing", message: `it has no series "${lacked}"${hint}` };
  }
  const key = rule.metadataPaths.find((path) => recording.metadataOf(path.slice(1)) === undefined);
  if (key !== undefined) return { status: "missing", message: `it has no metadata "${key.slice(1)}"` };
  const vague = rule.seriesPaths.find((path) => found.get(path)!.length > 1);
  if (vague === undefined) return undefined;
  const names = listNames(found.get(vague)!.map(({ topic, field }) => `${topic}/${field.path}`));
  return { status: "unreadable", message: `"${vague}" names several series; write one of ${names}` };
}
