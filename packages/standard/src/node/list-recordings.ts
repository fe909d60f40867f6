import { PjError, redactUrl } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { pickRecordings } from "../pick-recordings.js";
import { findRecordings, type FoundRecording } from "./find-recordings.js";
import { isHttp } from "./open-recording.js";

/**
 * The recordings of several inputs, for a batch that one bad file must not end. A name that is taken gets a suffix. An
 * input that does not exist throws; one that cannot be read is listed, and throws when it is opened.
 */
export async function listRecordings(
  runtime: Runtime,
  inputs: readonly string[],
  globs?: readonly string[],
): Promise<readonly FoundRecording[]> {
  const byName = new Map<string, FoundRecording>();
  const unreadable: FoundRecording[] = [];
  for (const input of inputs) {
    const found = await findRecordings(runtime, input).catch((thrown: unknown) => {
      if (!(thrown instanceof PjError) || thrown.code === "not-found" || inputs.length === 1) throw thrown;
      const name = isHttp(input) ? redactUrl(input) : input;
      unreadable.push({ name, address: input, open: () => Promise.reject(thrown) });
      return [];
    });
    for (const each of found) {
      let { name } = each;
      for (let suffix = 2; byName.has(name); suffix++) name = `${each.name}_${suffix}`;
      byName.set(name, name === each.name ? each : { ...each, name });
    }
  }
  // No glob hides an unreadable input, as it may be an archive that holds what is wanted.
  return [...pickRecordings([...byName.values()], globs), ...unreadable];
}
