import { PjError, type Result } from "@pj/base";
import type { Link } from "./link.js";

/** A link to an engine in a Web Worker, which this starts. */
export function workerLink(): Link {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const waiting = new Map<number, (answer: Result<unknown> | Promise<never>) => void>();
  let lastId = 0;
  let failure: PjError | undefined;
  worker.addEventListener("message", ({ data }: MessageEvent<{ id: number; answer: Result<unknown> }>) => {
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  });
  worker.addEventListener("error", ({ message }) => {
    failure = new PjError("disconnected", `the engine has stopped (${message || "it did not load"}); reload the page`);
    for (const settle of waiting.values()) settle(Promise.reject(failure));
    waiting.clear();
  });
  return {
    isLocal: true,
    send: (method, request) =>
      new Promise((resolve) => {
        if (failure) throw failure;
        waiting.set(++lastId, resolve);
        worker.postMessage({ id: lastId, method, request });
      }),
  };
}
