import { messageOf, PjError, type Warning } from "@pj/base";
import type { OpenOptions, Runtime } from "@pj/runtime";
import { findRecordings } from "@pj/standard/node";
import type { Backend, Source } from "@pj/viewer-backend";

/** The recordings that some inputs stand for. It fails on a missing one before any has been read. */
export async function findSources(
  runtime: Runtime,
  inputs: readonly string[],
  options: OpenOptions,
): Promise<Source[]> {
  const sources: Source[] = [];
  for (const input of inputs) {
    for (const [place, found] of (await findRecordings(runtime, input)).entries()) {
      const name = found.nameInFolder ?? (await found.open()).name;
      // A file that was found before has the size that it had then, so a reload must find it anew.
      const open: Source["open"] = async () =>
        (found.nameInFolder ? found : (await findRecordings(runtime, input))[place]!).open();
      sources.push({ name, options, open });
    }
  }
  return sources;
}

/** Loads sources one by one, and gives a warning for each that failed. If all of them did, it throws. */
export async function loadSources(
  backend: Backend,
  sources: readonly Source[],
  signal: AbortSignal,
): Promise<Warning[]> {
  const skipped: Warning[] = [];
  for (const source of sources) {
    if (signal.aborted) break;
    await backend.open(source).catch((thrown: unknown) => {
      if (skipped.length === sources.length - 1 || !(thrown instanceof PjError)) throw thrown;
      skipped.push({ code: "skipped-file", message: messageOf(thrown), count: 1 });
    });
  }
  return skipped;
}
