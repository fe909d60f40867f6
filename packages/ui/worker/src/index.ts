// Starts the ready worker. Bundlers each find a worker's file and its WebAssembly in a way of their own, and esbuild not at
// all, so this one travels as text in an ordinary module, which all of them handle alike.
import { PjError } from "@pj/base";

/**
 * Starts a Web Worker that has every plugin which runs in a browser, Lua and archives. Pass it, or this promise, to
 * `openClient`. A page's content security policy must allow `blob:` in `worker-src`, and for Lua in `connect-src`.
 */
export async function createWorker(): Promise<Worker> {
  if (!("Worker" in globalThis))
    throw new PjError("unsupported", "there are no Web Workers here; start one in the browser, or use `serveStandard`");
  const { default: text } = await import("./worker-text.js");
  // The worker's own URL is no base for the relative ones that its page asks for.
  const parts = [`self.pjBaseUrl = ${JSON.stringify(globalThis.document?.baseURI ?? location.href)};`, text];
  const url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  const worker = new Worker(url, { name: "pj" });
  for (const type of ["message", "error"])
    worker.addEventListener(type, () => URL.revokeObjectURL(url), { once: true });
  return worker;
}
