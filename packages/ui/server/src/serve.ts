// Serves a runtime on a message port, or in a worker's own scope.
import type { Endpoint } from "@pj/client";
import { isMessage, listenTo, postTo } from "@pj/client/protocol";
import type { Runtime } from "@pj/runtime";
import type { ServeOptions } from "./requests/caller.js";
import { ClientSession } from "./requests/client-session.js";

/** A runtime that is being served on a port. */
export interface Serving {
  /** Stops answering, and rejects what the client waits for. The runtime and the port stay as they are. */
  close(): void;
}

/**
 * Takes a Web Lock until this thread ends, which is how a browser lets the client notice that: a worker that is ended fires
 * no event. Gives its name once it is held, or nothing where there are no locks.
 */
function holdLock(released: Promise<void>): Promise<string | undefined> {
  const locks = (globalThis.navigator as Partial<Navigator> | undefined)?.locks;
  return new Promise((resolve) => {
    if (!locks) return resolve(undefined);
    const name = `pj-server-${crypto.randomUUID()}`;
    locks.request(name, () => (resolve(name), released)).catch(() => resolve(undefined));
  });
}

/** Answers the client at the other end of a port. In a Web Worker pass `self`, and in Node's `parentPort`. */
export function serve(runtime: Runtime, port: Endpoint, options: ServeOptions = {}): Serving {
  let release: () => void;
  // Node tells of a closed port, and would not let a process that holds a lock end.
  const lock = "on" in port ? Promise.resolve(undefined) : holdLock(new Promise((resolve) => (release = resolve)));
  const session = new ClientSession(runtime, options, {
    send: (message) => postTo(port, message, true),
    welcome: lock.then((name) => ({ lock: name })),
  });
  const stop = (): void => {
    stopListening();
    session.end();
    release?.();
  };
  const receive = (data: unknown): void => (isMessage(data) && data.pj === "leave" ? stop() : session.receive(data));
  const stopListening = listenTo(port, receive, stop);
  session.greet();
  return {
    close() {
      postTo(port, { pj: "stopped" });
      stop();
    },
  };
}
