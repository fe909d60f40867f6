// The one guard against an output that would replace an input.
import { type BigIntStats, fstatSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { PjError } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { findRecordings } from "./find-recordings.js";

const statOrNothing = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

/** The paths of all files that reading an input may open. In a folder that is one recording, that is every file. */
async function* filesOf(runtime: Runtime, input: string): AsyncGenerator<string> {
  yield input;
  if (!(await statOrNothing(input))?.isDirectory()) return;
  // Whoever loads the input reports a folder that cannot be listed.
  const found = await findRecordings(runtime, input).catch(() => []);
  for (const address of new Set(found.map((recording) => recording.address))) {
    yield address;
    for (const file of await readdir(address, { recursive: true }).catch(() => [])) yield join(address, file);
  }
}

/**
 * Throws `output-is-input` if writing to a path would replace one of the inputs: a file, a recording within a folder, a
 * part of a journal, bag or archive, or what standard input (`-`) reads. Files are compared by identity, so a link or
 * another spelling of the path makes no difference.
 */
export async function checkOutput(runtime: Runtime, path: string, inputs: Iterable<string>): Promise<void> {
  const output = await statOrNothing(path);
  if (!output?.isFile()) return;
  for (const input of new Set(inputs)) {
    for await (const file of filesOf(runtime, input)) {
      const found = file === "-" ? fstatSync(0, { bigint: true }) : await statOrNothing(file);
      if (found?.ino !== output.ino || found.dev !== output.dev) continue;
      const what = file === input ? "also an input" : `part of the input ${input}`;
      throw new PjError("output-is-input", `${path} is ${what}, and would be lost; write to another file`);
    }
  }
}
