// The public types of a live session.
import type { Channel, ColumnValues, FieldSpec, LoadOptions, RawMessage, Result, Timestamp, TopicId } from "@pj/base";
import type { Dataset } from "../dataset.js";
import type { SourceMonitor, SourceStats } from "../sources/source-monitor.js";

/** Some rows of one topic, in the order that they came. */
export interface ArrivedRows {
  readonly topic: string;
  readonly times: BigInt64Array;
  readonly columns: readonly (FieldSpec & ColumnValues)[];
}

/** How to receive a live source. */
export interface ConnectOptions extends LoadOptions {
  /** The dataset's name. Default: the URL, without secrets. Those after clock resets get `#2`, `#3` and so on. */
  readonly name?: string | undefined;
  /** Topics for which this gives `false` are not decoded. */
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  /** How much time to keep. Default: all. */
  readonly retainNs?: bigint | undefined;
  /** The most that the session's datasets may hold together. The oldest data makes room. Default: no bound. */
  readonly maxMemoryBytes?: number | undefined;
  /** The most that may wait to be decoded. Past it, new messages are dropped and counted. Default: 80 MiB. */
  readonly queueBytes?: number | undefined;
  /** Default: 50. */
  readonly commitIntervalMs?: number | undefined;
  /** How many workers decode, if the runtime has any. Default: 0, which decodes on this thread. */
  readonly workers?: number | undefined;
  /** Hears of each change of state, such as `listening on URL`. */
  readonly onStatus?: ((text: string) => void) | undefined;
  /** Sees every message as it arrives, also one that is then filtered out or dropped. It must not change it. */
  readonly tap?: ((channel: Channel, message: RawMessage) => void) | undefined;
  /**
   * Takes the rows in place of the session's datasets, which stay empty. The source waits for it, or drops and counts if it
   * cannot wait. A rejection ends the session.
   */
  readonly onRows?: ((rows: readonly ArrivedRows[]) => Promise<void>) | undefined;
  /**
   * For a caller that stores what the session receives. It is to make all that has been committed safe from a crash, and tell
   * whether it is. Only then are those messages acknowledged to a broker. Default: when the session is closed.
   */
  readonly sync?: ((isLast: boolean) => Promise<boolean>) | undefined;
  /** Is shown the session's totals. */
  readonly metrics?: SourceMonitor | undefined;
}

/** A session as it is now. Counts are since its start, and rates are over the last second or so. */
export interface LiveStats extends SourceStats {
  /** Rows that were stored, those since evicted included. */
  readonly rows: number;
  /** Messages that could not be parsed. */
  readonly badMessages: number;
  readonly messagesPerSecond: number;
  readonly bytesPerSecond: number;
  readonly rowsPerSecond: number;
  /** What the datasets hold, and the side buffer of a pause. */
  readonly storedBytes: number;
}

/** What one commit changed. */
export interface LiveCommit {
  /** Those that gained or lost rows, derived ones included. */
  readonly topics: readonly TopicId[];
  /** Whether a dataset, topic or field has come or gone, so that a list of series is out of date. */
  readonly hasNewCatalog: boolean;
}

/** A live source that feeds a runtime. */
export interface LiveSession {
  /** Oldest first. Each clock reset adds one, and the last is the one being written. */
  readonly datasets: readonly Dataset[];
  /** The newest stored time of the last dataset, leaving out outliers: where a plot that follows should end. */
  readonly newestTime: Timestamp | undefined;
  readonly isPaused: boolean;
  /** What the source last said of itself, as `onStatus` heard it. */
  readonly state: string | undefined;
  /** How much time it keeps. */
  readonly retainNs: bigint | undefined;
  /** Settles once the source has ended and all that it delivered is committed. It never rejects. */
  readonly ended: Promise<Result>;
  /** Freezes what readers see. Rows gather in a side buffer, and are lost only to the memory bound. */
  pause(): void;
  /** Commits the side buffer. Retention then applies again. */
  resume(): void;
  /** `undefined` keeps all from now on. */
  setRetention(retainNs: bigint | undefined): void;
  /** Its totals, rates and lag, as they are now. */
  stats(): LiveStats;
  /** Calls the listener once after each commit that changed something. Gives a function that unsubscribes. */
  subscribe(listener: (commit: LiveCommit) => void): () => void;
  /** Stops the source, decodes what is queued, resumes, and commits. The datasets stay. */
  close(): Promise<void>;
}
