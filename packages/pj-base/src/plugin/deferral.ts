// How a file source leaves rows in their file, for a host that will read it again when it needs them.
import type { Range, Timestamp } from "../time.js";

/** Some rows of one topic that a source has not written. */
export interface SkippedRows {
  /** Holds all of their times. */
  readonly range: Range<Timestamp>;
  readonly rowCount: number;
  /** Says that none of them lies far from the recording's other rows, which spares the host reading them to find out. */
  readonly hasNoOutliers?: boolean | undefined;
  /** Says that reading them would bring no other count, field, object or warning, not even in a damaged file. */
  readonly isExact?: boolean | undefined;
}

/**
 * A host's offer to do without some rows for now. A source may ignore it, and one that calls `expectRestarts` must. One
 * that skips rows still creates their topic and its fields, and the earliest and the latest of all the times that it
 * writes or reports for a topic must be those of real rows.
 */
export interface Deferral {
  /**
   * The times of a wanted topic that the host needs now, with the nearest row on either side, which a plot draws its
   * line to. Writing more does no harm. `undefined` means none. A range with
   * `min` above `max` means none yet, but soon, so a source that cannot jump to a time had better write the topic whole.
   */
  neededOf(topic: string): Range<Timestamp> | undefined;
  /** Reports rows that were left out. The narrower each stretch of them, the less the host reads to find the start. */
  skip(topic: string, rows: SkippedRows): void;
  /** Set if whole topics would not fit, so that skipping by time pays even where it takes more reading in the end. */
  readonly isShortOfMemory?: boolean | undefined;
  /** Lasts through all passes over the recording. A source may keep there, by a file's name, an index that it has made. */
  readonly notes?: Map<string, unknown> | undefined;
}
