// The logs and parameters of recordings, as a runtime lists them and a client receives them.
import type { Value } from "./primitive.js";
import type { Timestamp } from "./time.js";

/** One line of a log, in display time. */
export interface LogLine {
  readonly dataset: string;
  readonly time: Timestamp;
  readonly level: "debug" | "info" | "warning" | "error";
  readonly text: string;
}

/** A parameter or a piece of metadata. With a `time`, which is a display time, it is a change during the run. */
export interface Parameter {
  readonly dataset: string;
  readonly name: string;
  readonly value: Value;
  readonly time: Timestamp | undefined;
}

/** The first items of a list, and how many there are in all. */
export interface Listing<T> {
  readonly items: readonly T[];
  readonly total: number;
}
