// What a user can say about how a recording is to be read.
import type { TimeUnit } from "../time-text.js";

/** A DBC file, which says what the frames of a CAN bus mean. */
export interface DbcFile {
  /** What messages call it. */
  readonly name: string;
  readonly data: Uint8Array;
}

/** The user's choices on how input is read. They are plain data, so that they can cross to a worker. */
export interface LoadOptions {
  /** The column of a table that holds time. */
  readonly timeColumn?: string | undefined;
  /** The unit of numeric times. */
  readonly timeUnit?: TimeUnit | undefined;
  /** The pattern of date text. */
  readonly timeFormat?: string | undefined;
  /** The zone of date text that names none. Default: UTC. */
  readonly timeZone?: string | undefined;
  /** Take a table's row number as its time. */
  readonly rowTime?: boolean | undefined;
  /** Where a message's time comes from: `publish`, `header` or a field's path. */
  readonly timeField?: string | undefined;
  /** The most elements of an array that become fields. Default: 64. */
  readonly arrayLimit?: number | undefined;
  /** Whether array entries that carry a name are keyed by it. Default: `auto`. */
  readonly arrayKeys?: "auto" | "off" | undefined;
  /** A field whose value sends each row to the topic `TOPIC/VALUE`. A topic that lacks it is left alone. */
  readonly splitBy?: string | undefined;
  /** The encoding of messages whose transport names none. */
  readonly encoding?: string | undefined;
  /**
   * The encoding of a text file or of standard input, by any name that `TextDecoder` knows. A
   * byte-order mark wins over it. Default: UTF-8.
   */
  readonly textEncoding?: string | undefined;
  /** The files that decode CAN frames. Without any, frames stay raw. */
  readonly dbc?: readonly DbcFile[] | undefined;
}
