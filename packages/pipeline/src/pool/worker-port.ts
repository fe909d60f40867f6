/** What a pool hears from a worker. */
export interface WorkerEvents {
  /** The worker has posted this. */
  message(data: unknown): void;
  /** The worker has crashed, has exited or could not start. It may be told more than once. */
  death(reason: string): void;
}

/** A thread, as a pool needs it. */
export interface WorkerPort {
  /** Sends the worker a structured clone. */
  post(data: unknown): void;
  /** Tells whether it has work. An idle worker must not keep a process alive. */
  setBusy?(isBusy: boolean): void;
  /** Ends it at once, also in the middle of a task. */
  terminate(): void | Promise<unknown>;
}

/** Starts a thread that serves tasks. */
export type SpawnWorker = (events: WorkerEvents) => WorkerPort;
