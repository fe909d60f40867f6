// The events of the elements. All of them bubble, also out of a shadow root.
import type { PjError, Timestamp } from "@pj/base";
import type { SeriesRef, TopicRef } from "@pj/client";
import type { Extent } from "../draw/extent.js";
import type { Span } from "../timeline.js";
import type { PlotSeries } from "./plot-series.js";

/** The properties of a plot that the user has changed, with their new values. */
export interface PlotChange {
  readonly series?: readonly PlotSeries[];
  readonly yRange?: Extent | undefined;
}

/** Each event's `detail`, by its name. */
export interface ChartEventDetails {
  /** The user has hidden, removed or dropped a series, or zoomed the values. */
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
