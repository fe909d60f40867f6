// Picks the writer of an export. A plain table of rows that are in memory needs no more code than is here.
import { type Ability, codeOf } from "../ability.js";
import type { ExportHost } from "./export-host.js";
import { pluginFor } from "./formats.js";
import { jsonLines } from "./json-lines.js";
import { rowsOf } from "./rows.js";
import type { ExportSelection } from "./selection.js";

/** The code of the ability `largeExports`, once it is loaded. */
export type Writers = typeof import("./write-files.js");

/** Runs one of the writers that load on first use. An unknown format throws at once. */
export function withWriters<T>(
  runtime: ExportHost,
  abilities: readonly Ability[],
  format: string,
  write: (writers: Writers) => AsyncIterable<T>,
): AsyncIterable<T> {
  pluginFor(runtime, format);
  const load = codeOf<() => Promise<Writers>>(abilities, "largeExports");
  return (async function* () {
    yield* write(await load());
  })();
}

/** The bytes of one file. `isFetched` says that all of the selection is in memory. */
export function exportFile(
  runtime: ExportHost,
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
