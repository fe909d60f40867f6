// What a monitor, such as that of `@pj/metrics`, is told of a session or a recording.

/** The totals since the start, and what is waiting now. */
export interface SourceStats {
  readonly messages: number;
  readonly bytes: number;
  /** Messages and rows that were lost: the sum of the `dropped` warnings. */
  readonly dropped: number;
  /** The count of each code of warning. */
  readonly warnings: Readonly<Record<string, number>>;
  readonly queuedMessages: number;
  readonly queuedBytes: number;
  /** How long the oldest message in the queue has waited. */
  readonly lagMs: number;
  /** How many messages the broker has that have not been fetched yet, if the source knows. */
  readonly backlog: number | undefined;
  /** Of a session. */
  readonly rows?: number | undefined;
  readonly storedBytes?: number | undefined;
  /** Of a recording: the messages that have been synced. */
  readonly durableMessages?: number | undefined;
}

/** Watches live sources. */
export interface SourceMonitor {
  /** `name` holds no secret. `read` can be called at any time, also after the end. */
  watch(name: string, read: () => SourceStats): void;
}
