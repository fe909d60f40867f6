// The contract of a durable log of raw messages, which the journal and a JetStream stream both keep.
import type { Channel, RawMessage } from "../plugin/parser.js";
import type { Result } from "../result.js";
import type { Timestamp } from "../time.js";
import type { Warning } from "../warnings.js";

/** A raw message and its channel. Its times cannot be negative. */
export interface LogMessage extends RawMessage {
  readonly channel: Channel;
}

/** A stored message. The reader may keep it, and must not change it. */
export interface LogEntry extends LogMessage {
  /** Its place in the log, from 0. */
  readonly offset: bigint;
  /** The same as `time`, if the message had none. */
  readonly publishTime: Timestamp;
}

/** A log holds the offsets from `first` up to `durable`, which is left out. */
export interface LogBounds {
  readonly first: bigint;
  readonly durable: bigint;
}

/** Where reading starts and ends. By default it covers all that is durable when it starts. */
export interface LogReadOptions {
  /** An offset that retention has removed fails with `expired`. */
  readonly fromOffset?: bigint | undefined;
  /** Without `fromOffset`, start after what this cursor has acknowledged. A new cursor starts at the first offset. */
  readonly cursor?: string | undefined;
  /** Skip messages until one has this time or a later one. */
  readonly fromTime?: Timestamp | undefined;
  /** At the end, wait for more. */
  readonly follow?: boolean | undefined;
  /** Ends the reading, which is no failure. */
  readonly signal?: AbortSignal | undefined;
  /** Lets reading go on past damage, which otherwise fails it. */
  readonly onDamage?: ((warning: Warning) => void) | undefined;
}

/** An ordered, lasting sequence of raw messages. Only durable ones can be read. */
export interface Log {
  /** Given when the log is made, and never changed. */
  readonly id: string;
  /** Which offsets it holds now. */
  bounds(): Promise<Result<LogBounds>>;
  /** Gives batches in order of offset. None is empty, and nothing follows a failure. */
  read(options?: LogReadOptions): AsyncIterable<Result<readonly LogEntry[]>>;
  /** Moves a cursor past `offset`, for good. It never moves back. */
  acknowledge(cursor: string, offset: bigint): Promise<Result>;
  /** Ends all reading. A writer first makes durable all that it has taken. */
  close(): Promise<Result>;
}

/** The stages of a writer, in order. A failure leads straight to `stopping`. */
export type LogState = "starting" | "recovering" | "running" | "draining" | "stopping" | "stopped";

/** What every writer can be told. */
export interface LogWriterOptions {
  /** Remove messages that were stored longer ago than this. */
  readonly retainNs?: bigint | undefined;
  /** Remove the oldest messages while the log is larger than this. */
  readonly maxBytes?: number | undefined;
  readonly onState?: ((state: LogState) => void) | undefined;
  /** Called when all offsets below `durable` have become safe. */
  readonly onDurable?: ((durable: bigint) => void) | undefined;
  /** Hears what recovery has found. */
  readonly onWarning?: ((warning: Warning) => void) | undefined;
}

/** The one writer of a log. While it is open, another is refused with `locked`. */
export interface LogWriter extends Log {
  readonly state: LogState;
  /** Settles when the writer has stopped, after `close` or a failure to store. */
  readonly stopped: Promise<Result>;
  /**
   * Copies the messages at once and gives them the next offsets, or refuses all of them. It resolves to the first
   * offset when there is room for more, which need not mean that they are durable.
   */
  append(messages: readonly LogMessage[]): Promise<Result<bigint>>;
  /** Makes durable all that has been appended, and gives the offset after it. */
  sync(): Promise<Result<bigint>>;
}
