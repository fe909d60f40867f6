// A worker's side of a pool.
import { ok, problemOf } from "@pj/base";

/** Does one task in a worker. Buffers that it adds to `transfer` are moved with the reply, not copied. */
export type TaskHandler<Task, Reply> = (task: Task, transfer: ArrayBuffer[]) => Reply | Promise<Reply>;

/** A worker's side of its channel: a Web Worker's global scope, or Node's `parentPort`. */
export interface TaskScope {
  addEventListener(type: "message", listener: (event: Event) => void): void;
  postMessage(data: unknown, transfer: ArrayBuffer[]): void;
}

/** Answers a pool's tasks over a worker's channel. What the handler throws becomes that task's failure. */
export function serveIn<Task, Reply>(handle: TaskHandler<Task, Reply>, scope: TaskScope): void {
  async function answer(task: Task): Promise<void> {
    const transfer: ArrayBuffer[] = [];
    try {
      scope.postMessage(ok(await handle(task, transfer)), transfer);
    } catch (thrown) {
      scope.postMessage({ ok: false, error: problemOf(thrown, "task-failed") }, []);
    }
  }
  scope.addEventListener("message", (event) => void answer((event as MessageEvent<Task>).data));
}
