import type { TimeUnit } from "../time-text.js";

/** The user's choices on how input is read. They are plain data, so that they can cross to a worker. */
export interface LoadOptions {
  /** The column of a table that holds time (`--time-column`). */
  readonly timeColumn?: string | undefined;
  /** The unit of numeric times (`--time-unit`). */
  readonly timeUnit?: TimeUnit | undefined;
  /** The pattern of date text (`--time-format`). */
  readonly timeFormat?: string | undefined;
  /** The zone of date text that names none (`--time-zone`). Default: UTC. */
  readonly timeZone?: string | undefined;
  /** Take a table's row number as its time (`--row-time`). */
  readonly rowTime?: boolean | undefined;
  /** Where a message's time comes from: `publish`, `header` or a field's path (`--time-field`). */
  readonly timeField?: string | undefined;
  /** The most elements of an array that become fields (`--array-limit`). Default: 64. */
  readonly arrayLimit?: number | undefined;
  /** Whether array entries that carry a name are keyed by it (`--array-keys`). Default: `auto`. */
  readonly arrayKeys?: "auto" | "off" | undefined;
  /** The encoding of messages whose transport names none (`--encoding`). */
  readonly encoding?: string | undefined;
}
