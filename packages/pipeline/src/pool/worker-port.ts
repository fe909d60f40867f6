/** What a pool hears from a worker. */
export interface WorkerEvents {
  message(data: unknown): void;
  /** The worker has crashed, has exited or could not start. It may be told more than once. */
  death(reason: string): void;
}

/** A thread, as a pool needs it. */
export interface WorkerPort {
  post(data: unknown): void;
  /** Tells whether it has work. An idle worker must not keep a process alive. */
  setBusy?(isBusy: boolean): void;
  terminate(): void | Promise<unknown>;
}

/** Starts a thread that serves tasks. */
export type SpawnWorker = (events: WorkerEvents) => WorkerPort;
