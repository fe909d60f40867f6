// Finds the DBC files among some inputs. They are no recordings, but say how to read the CAN frames of the others.
import { type DbcFile, isDbcName, type LoadOptions, PjError, readDbcFile } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { findRecordings, type Input, type RecordingFinder } from "./find-recordings.js";

/** What {@link findDbc} takes. */
export interface FindDbcOptions extends Pick<LoadOptions, "dbc"> {
  readonly signal?: AbortSignal | undefined;
  /** Default: the `findRecordings` of the entry point that the call came from. */
  readonly find?: RecordingFinder | undefined;
}

function isDbc(input: Input): boolean {
  const name: unknown =
    typeof input === "string" || input instanceof URL ? String(input) : (input as Partial<File> | undefined)?.name;
  return typeof name === "string" && isDbcName(name);
}

const isSame = (a: DbcFile, b: DbcFile): boolean =>
  a.name === b.name && a.data.length === b.data.length && a.data.every((byte, i) => byte === b.data[i]);

/** The inputs that are no DBC files. Throws if there are only such files. */
export function withoutDbc<T extends Input>(inputs: readonly T[]): T[] {
  const others = inputs.filter((input) => !isDbc(input));
  if (others.length > 0 || inputs.length === 0) return others;
  throw new PjError(
    "bad-argument",
    "a DBC file holds no data; name a CAN log too, and it will be decoded by that file",
  );
}

/** The option `dbc`, with each input added whose name ends in `.dbc`. */
export async function findDbc(
  runtime: Runtime,
  inputs: readonly Input[],
  { dbc, signal, find = findRecordings }: FindDbcOptions = {},
): Promise<readonly DbcFile[] | undefined> {
  for (const input of inputs.filter(isDbc)) {
    for (const found of await find(runtime, input, { signal })) {
      const source = await found.open();
      if (!("read" in source)) throw new PjError("bad-argument", `${found.name} is no DBC file`);
      const file = await readDbcFile(source);
      if (!dbc?.some((known) => isSame(known, file))) dbc = [...(dbc ?? []), file];
    }
  }
  return dbc;
}
