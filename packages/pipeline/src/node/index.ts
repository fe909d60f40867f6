// `@pj/pipeline/node`: both sides of a pool on Node's worker threads.
import { parentPort, Worker, type WorkerOptions } from "node:worker_threads";
import { assert, messageOf } from "@pj/base";
import { serveIn, type TaskHandler } from "../pool/serve-tasks.js";
import type { SpawnWorker } from "../pool/worker-port.js";

/** Runs a pool on worker threads, whose module calls this entry's `serveTasks`. */
export function nodeWorkers(module: URL, options?: WorkerOptions): SpawnWorker {
  return (events) => {
    const worker = new Worker(module, options);
    worker.on("message", (data) => events.message(data));
    worker.on("messageerror", (error) => events.death(messageOf(error)));
    worker.on("error", (error) => events.death(messageOf(error)));
    worker.on("exit", (status) => events.death(`it exited with status ${status}`));
    return {
      post: (data) => worker.postMessage(data),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  };
}

/** Makes this worker thread answer a pool's tasks. What the handler throws becomes that task's failure. */
export function serveTasks<Task, Reply>(handle: TaskHandler<Task, Reply>): void {
  assert(parentPort, "serveTasks must run in a worker thread");
  serveIn(handle, parentPort);
}
