// Sends a command's output to a file or to standard output.
import { pipeline } from "node:stream/promises";
import { PjError } from "@pj/base";
import { type FilePieces, writeWholeFile } from "@pj/standard/node";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs what writes `path`. Meanwhile a signal aborts it and does not end the process, so that it can clean up. */
export async function whileWriting<T>(path: string, write: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const onSignal = (): void => stop.abort(new PjError("cancelled", `stopped; ${path} was not written`));
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await write(stop.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** Writes to standard output (no path, or `-`), or to a file. */
export function writeOutput(path: string | undefined, pieces: FilePieces): Promise<void> {
  if (path === undefined || path === "-") return pipeline(pieces, process.stdout, { end: false });
  return whileWriting(path, (signal) => writeWholeFile(path, pieces, { signal }));
}
