// Lists the recordings of a batch, in which one bad input must not hide the others.
import { PjError, redactUrl } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { withoutDbc } from "../find/find-dbc.js";
import type { FoundRecording, PassedOver } from "../find/find-recordings.js";
import { pickRecordings } from "../find/pick-recordings.js";
import { findRecordings } from "./find-recordings.js";
import { isHttp } from "./open-address.js";

/**
 * The recordings of several inputs, for a batch that one bad file must not end. A name that is taken gets a suffix. An
 * input that does not exist throws; one that cannot be read is listed, and throws when it is opened. `onPassedOver`
 * hears of each file in a folder that is not taken for a recording.
 */
export async function listRecordings(
  runtime: Runtime,
  inputs: readonly string[],
  globs?: readonly string[],
  onPassedOver?: (file: PassedOver) => void,
): Promise<readonly FoundRecording[]> {
  const all: FoundRecording[] = [];
  const unreadable: FoundRecording[] = [];
  for (const input of withoutDbc(inputs)) {
    const found = await findRecordings(runtime, input, { onPassedOver }).catch((thrown: unknown) => {
      if (!(thrown instanceof PjError) || thrown.code === "not-found") throw thrown;
      const name = isHttp(input) ? redactUrl(input) : input;
      unreadable.push({ name, address: input, open: () => Promise.reject(thrown) });
      return [];
    });
    for (const each of found) all.push(each);
  }
  // No glob hides an unreadable input, as it may be an archive that holds what is wanted.
  return all.length === 0 && unreadable.length > 0 ? unreadable : [...pickRecordings(all, globs), ...unreadable];
}
