// Gives series of unlike scale or unit an axis each, so that none is drawn as a flat line under another's label.
import type { Range, Timestamp } from "@pj/base";
import type { SeriesRef, Traces } from "@pj/client";
import { type Extent, extentOf } from "./extent.js";
import { clipLine } from "./line.js";
import type { LegendEntry, Panel } from "./picture.js";
import { sidesOf, timeFigure, type TimeFigureOptions } from "./time-figure.js";

/** A series as a picture names it. */
export interface NamedLook extends LegendEntry {
  /** With it, one field of several runs always shares an axis. */
  readonly ref?: SeriesRef | undefined;
}

interface Group {
  readonly members: number[];
  readonly unit: string | undefined;
  /** One for each field. */
  readonly extents: Extent[];
}

/** A series that would cover less of an axis than this needs another. */
const LEAST_SHARE = 0.05;

/** Topics are not compared, as a table's topic is named for its file. */
function areTwins(a: SeriesRef | undefined, b: SeriesRef | undefined): boolean {
  return a !== undefined && b !== undefined && a.field === b.field && a.dataset !== b.dataset;
}

function canShare(a: Group, b: Group): boolean {
  if (a.unit && b.unit && a.unit !== b.unit) return false;
  const extents = [...a.extents, ...b.extents];
  const [min, max] = extentOf(extents) ?? [0, 0];
  // A constant has no shape to lose.
  return extents.every(([low, high]) => low === high || high - low >= LEAST_SHARE * (max - min));
}

/** The places of the traces that can share an axis. Text goes with the first. */
function groupsOf({ origin, traces }: Traces, range: Range<Timestamp>, entries: readonly NamedLook[]): number[][] {
  const view: Extent = [Number(range.min - origin) / 1e9, Number(range.max - origin) / 1e9];
  const byKey = new Map<number, Group>();
  const others: number[] = [];
  for (const [i, trace] of traces.entries()) {
    if (trace?.kind !== "line") others.push(i);
    else {
      const key = entries.findIndex(({ ref }, other) => other === i || areTwins(ref, entries[i]!.ref));
      const { members = [], extents = [] } = byKey.get(key) ?? {};
      const extent = extentOf([clipLine({ x: trace.seconds, y: trace.values }, view, false).y, ...extents]);
      byKey.set(key, { members: [...members, i], unit: trace.unit, extents: extent ? [extent] : [] });
    }
  }
  const groups: Group[] = [];
  for (const own of byKey.values()) {
    const place = groups.findIndex((group) => canShare(group, own));
    const { members = [], extents = [], unit = own.unit } = groups[place] ?? {};
    const joined = { members: [...members, ...own.members], extents: [...extents, ...own.extents], unit };
    groups[place < 0 ? groups.length : place] = joined;
  }
  const [first = [], ...rest] = groups.map(({ members }) => members);
  return [[...first, ...others], ...rest].map((members) => members.sort((a, b) => a - b));
}

/** One panel of traces, each on the axis that its entry or its unit gives it. */
export function timePanel(
  answer: Traces,
  range: Range<Timestamp>,
  entries: readonly LegendEntry[],
  options: TimeFigureOptions = {},
): Panel {
  const sides = sidesOf(answer.traces, entries);
  return {
    figure: timeFigure(answer, range, { ...options, looks: entries }),
    legend: entries.map((entry, i) => ({ ...entry, axis: sides[i] })),
  };
}

/** A panel for each scale and unit among some traces. With `sharesPanel`, two of them get one panel with two axes. */
export function timePanels(
  answer: Traces,
  range: Range<Timestamp>,
  entries: readonly NamedLook[],
  options: TimeFigureOptions & { readonly sharesPanel?: boolean } = {},
): Panel[] {
  const groups = groupsOf(answer, range, entries);
  if (options.sharesPanel && groups.length === 2) {
    const sided = entries.map((entry, i): LegendEntry => ({
      ...entry,
      axis: groups[0]!.includes(i) ? "left" : "right",
    }));
    return [timePanel(answer, range, sided, options)];
  }
  return groups.map((members) => {
    const [traces, own] = [members.map((i) => answer.traces[i]!), members.map((i) => entries[i]!)];
    return timePanel({ ...answer, traces }, range, own, options);
  });
}
