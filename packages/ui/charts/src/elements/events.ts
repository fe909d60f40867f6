// The events of the elements. All of them bubble, also out of a shadow root.
import type { PjError, Timestamp } from "@pj/base";
import type { Axis, Pair, SeriesRef, TopicRef } from "@pj/client";
import type { Span } from "../timeline.js";
import type { PlotSeries } from "./plot-series.js";

/** The properties of a plot that the user has changed, with their new values. */
export interface PlotChange {
  readonly series?: readonly PlotSeries[];
  readonly pairs?: readonly Pair[];
  readonly left?: Axis | undefined;
  readonly right?: Axis | undefined;
  readonly bottom?: Axis | undefined;
}

/** An axis with other ends, or with none. It is `undefined` if nothing else is set. */
export function withEnds(axis: Axis | undefined, ends: Pick<Axis, "min" | "max"> | undefined): Axis | undefined {
  const { min: _min, max: _max, ...rest } = axis ?? {};
  return (ends ?? Object.keys(rest).length > 0) ? { ...rest, ...ends } : undefined;
}

/** Each event's `detail`, by its name. */
export interface ChartEventDetails {
  /** The user has hidden, removed or dropped a series, moved it to the other axis, or zoomed an axis of values. */
  "pj-change": PlotChange;
  /** The user has panned or zoomed. */
  "pj-range": { readonly range: Span; readonly isFollowing: boolean };
  /** The user has moved, pinned or released a cursor. */
  "pj-cursor": { readonly cursor: Timestamp; readonly mark: Timestamp | undefined; readonly isPinned: boolean };
  /** The user has picked a field or, with Shift, a field or topic for a plot of its own. */
  "pj-pick": { readonly series: readonly SeriesRef[]; readonly wantsNewPlot: boolean };
  /** The user has picked an image topic. */
  "pj-pick-image": TopicRef;
  /** The element shows a new error. */
  "pj-error": PjError;
  /** The element has drawn. */
  "pj-draw": null;
}

/** The events, by name. */
export type ChartEvents = { [Name in keyof ChartEventDetails]: CustomEvent<ChartEventDetails[Name]> };

/** Sends an event from an element. */
export function emit<Name extends keyof ChartEventDetails>(
  element: Element,
  name: Name,
  detail: ChartEventDetails[Name],
): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
