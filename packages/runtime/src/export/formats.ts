// Picks the writer of an export. A plain table of rows that are in memory needs no more code than is here.
import { PjError, type Plugin } from "@pj/base";
import { listNames } from "@pj/derived/internal/paths";
import { type Ability, codeOf } from "../ability.js";
import type { Runtime } from "../runtime.js";
import { jsonLines } from "./json-lines.js";
import { rowsOf } from "./rows.js";
import type { ExportSelection } from "./selection.js";

/** The next bytes of one of several files. */
export interface FilePiece {
  readonly name: string;
  readonly bytes: Uint8Array;
}

type Writers = typeof import("./write-files.js");

/** The names of the formats that a runtime writes. */
export function formatsOf({ plugins }: Runtime): string[] {
  return [...new Set([...plugins.list().flatMap(({ manifest }) => manifest.exportFormat ?? []), "jsonl"])].sort();
}

/** The plugin that writes a format. JSON Lines needs none. */
export function pluginFor(runtime: Runtime, format: string): Plugin | undefined {
  const plugin = runtime.plugins.forExport(format);
  if (plugin || format === "jsonl") return plugin;
  throw new PjError("unknown-format", `no plugin writes "${format}"; the formats are ${listNames(formatsOf(runtime))}`);
}

/** Runs one of the writers that load on first use. An unknown format throws at once. */
export function withWriters<T>(
  runtime: Runtime,
  abilities: readonly Ability[],
  format: string,
  write: (writers: Writers) => AsyncIterable<T>,
): AsyncIterable<T> {
  pluginFor(runtime, format);
  const load = codeOf(abilities, "largeExports");
  return (async function* () {
    yield* write(await load());
  })();
}

/** The bytes of one file. `isFetched` says that all of the selection is in memory. */
export function exportFile(
  runtime: Runtime,
  abilities: readonly Ability[],
  format: string,
  selection: ExportSelection,
  isFetched: boolean,
): AsyncIterable<Uint8Array> {
  const plugin = pluginFor(runtime, format);
  if (!isFetched || selection.rateHz !== undefined || plugin?.writeMessages)
    return withWriters(runtime, abilities, format, ({ writeFile }) => writeFile(runtime, format, selection));
  if (plugin) return plugin.writeTable!(runtime.table(selection));
  return jsonLines(rowsOf(runtime.reader, runtime.datasets, selection), runtime.datasets.length > 1);
}
