// A log has no index. This one is made while it is listed, and lets later passes step over the pieces that they do not need.
import { ALL_TIME, type SkippedRows, type SourceView } from "@pj/base";
import { stretchesToRead } from "@pj/format-kit";
import type { ClockState } from "./log-clock.js";
import { SIDE_TOPIC } from "./side-topics.js";

/** The messages of one topic in one piece. */
export interface Span {
  minUs: number;
  maxUs: number;
  count: number;
}

/** What a pass has to know about a piece in order to leave it out. */
export interface IndexedPiece {
  /** By topic. */
  readonly spans: ReadonlyMap<string, Span>;
  /** Set if leaving it out changes nothing but the rows that are written: where the next record starts, and the clock. */
  readonly after: { readonly byteOffset: number; readonly clock: ClockState } | undefined;
}

/** By where they start in the file. */
export type PieceIndex = Map<number, IndexedPiece>;

const rowsOf = ({ minUs, maxUs, count }: Span): SkippedRows => ({
  range: { min: BigInt(minUs) * 1000n, max: BigInt(maxUs) * 1000n },
  rowCount: count,
});

/**
 * The topics to write of each piece that has to be read, by where it starts. The rows that this leaves out are reported.
 * Gives nothing if all must be read, since the index does not cover the log's text, parameters and dropouts.
 */
export function planPieces(index: PieceIndex, view: SourceView): Map<number, Set<string>> | undefined {
  const deferral = view.deferral!;
  if (Object.values(SIDE_TOPIC).some((name) => view.wantsTopic(name))) return undefined;
  const plan = new Map<number, Set<string>>();
  const byTopic = new Map<string, (SkippedRows & { readonly start: number })[]>();
  for (const [start, { spans, after }] of index) {
    if (!after) plan.set(start, new Set());
    for (const [topic, span] of spans) {
      const stretch = view.wantsTopic(topic) && { ...rowsOf(span), start };
      if (stretch && !byTopic.get(topic)?.push(stretch)) byTopic.set(topic, [stretch]);
    }
  }
  for (const [topic, stretches] of byTopic) {
    // Topics share their pieces, so one that fits in memory is better read once than again for each range.
    const needed = new Set(
      stretchesToRead(stretches, (deferral.isShortOfMemory && deferral.neededOf(topic)) || ALL_TIME),
    );
    for (const stretch of stretches) {
      if (needed.has(stretch)) plan.set(stretch.start, (plan.get(stretch.start) ?? new Set<string>()).add(topic));
      else deferral.skip(topic, stretch);
    }
  }
  return plan;
}
