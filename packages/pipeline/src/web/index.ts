// `@pj/pipeline/web`: both sides of a pool on Web Workers.
import { serveIn, type TaskHandler, type TaskScope } from "../pool/serve-tasks.js";
import type { SpawnWorker } from "../pool/worker-port.js";

/** Runs a pool on Web Workers, whose module calls this entry's `serveTasks`. Bundlers must see the `new Worker(…)`. */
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

/** Makes this Web Worker answer a pool's tasks. What the handler throws becomes that task's failure. */
export function serveTasks<Task, Reply>(handle: TaskHandler<Task, Reply>): void {
  serveIn(handle, globalThis as unknown as TaskScope);
}
