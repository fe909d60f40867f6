// Names the columns of an exported table, in a way that loading it can undo.
import type { FieldSpec } from "@pj/base";
import { uniqueNames } from "../../field-names.js";

const KEY_PREFIX = "pj.path:";

/** The names of an export's columns, `time` first, and the metadata that a loader needs to undo any renaming. */
export interface ExportNames {
  readonly names: string[];
  readonly metadata: Map<string, string>;
}

/** Many readers refuse two columns of one name, so a field named `time` is written as `time_2`. */
export function exportNames(fields: readonly FieldSpec[]): ExportNames {
  const paths = ["time", ...fields.map(({ path }) => path)];
  const names = uniqueNames(paths, { warn: () => {} });
  const metadata = new Map<string, string>();
  for (const [i, name] of names.entries()) if (name !== paths[i]) metadata.set(KEY_PREFIX + name, paths[i]!);
  return { names, metadata };
}

/** The path that a column had before it was exported. */
export function pathOfColumn(name: string, metadata: ReadonlyMap<string, string>): string {
  return metadata.get(KEY_PREFIX + name) ?? name;
}

/** The Arrow metadata of an exported field. */
export function metadataOfField({ unit }: FieldSpec): Map<string, string> {
  return new Map(unit ? [["unit", unit]] : []);
}

/** The unit in the metadata of an Arrow field. Arrow names no key for it, and writers use these. */
export function unitOfField(metadata: ReadonlyMap<string, string>): string | undefined {
  return [...metadata].find(([key]) => /^units?$/i.test(key))?.[1].trim();
}

/** The entries of a file's metadata that are meant for people, without those that only describe its columns. */
export function notesOf(metadata: ReadonlyMap<string, string>): [key: string, value: string][] {
  return [...metadata].filter(
    ([key]) => !key.startsWith(KEY_PREFIX) && !/^(ARROW:|pandas$|org\.apache\.spark)/.test(key),
  );
}
