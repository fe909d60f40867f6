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

/** Runs a pool on Web Workers, whose module calls `serveTasks`. Bundlers need to see the `new Worker(…)` in `create`. */
export function webWorkers(create: () => Worker): SpawnWorker {
  return (events) => {
    const worker = create();
    worker.addEventListener("message", ({ data }) => events.message(data));
    worker.addEventListener("messageerror", () => events.death("its reply could not be read"));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      events.death(event.message || "its module could not be loaded");
    });
    return { post: (data) => worker.postMessage(data), terminate: () => worker.terminate() };
  };
}
