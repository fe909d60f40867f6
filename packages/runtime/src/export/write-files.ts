// Writes an export as one file, as a file for each topic, or as a ZIP of those. It loads on first use.
import type { Plugin, Range, Table, TableWriter, Timestamp } from "@pj/base";
import type { ExportHost } from "./export-host.js";
import { ExportPlan, type WindowReader } from "./export-plan.js";
import { FileStems } from "./file-names.js";
import { type FilePiece, pluginFor } from "./formats.js";
import { jsonLines } from "./json-lines.js";
import type { SelectedTopic } from "./selected-topics.js";
import type { ExportSelection } from "./selection.js";

type Bytes = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** What goes into one file. */
interface Contents {
  readonly topics: readonly SelectedTopic[];
  readonly tables: WindowReader<Table>;
}

/** A file that is being written. `write` takes its snapshot at once. */
interface OpenFile {
  write(window: Range<Timestamp>): Bytes;
  finish(): Bytes;
}

/** `freesRows` is for one of many files that are open together, which must not each hold rows back. */
function openFile(plan: ExportPlan, plugin: Plugin | undefined, contents: Contents, freesRows: boolean): OpenFile {
  if (!plugin) {
    const rows = plan.rows(contents.topics);
    const namesDatasets = plan.runtime.datasets.length > 1;
    return { write: (window) => jsonLines(rows(window), namesDatasets), finish: () => [] };
  }
  const { createTableWriter } = plugin;
  if (!createTableWriter) return { write: (window) => plugin.writeTable!(contents.tables(window)), finish: () => [] };
  let writer: TableWriter | undefined;
  async function* write(table: Table): AsyncGenerator<Uint8Array, void> {
    writer ??= await createTableWriter!(table.fields);
    for (const batch of table.batches()) yield* writer.write(batch);
    if (freesRows) yield* writer.flush?.() ?? [];
  }
  return { write: (window) => write(contents.tables(window)), finish: () => writer!.finish() };
}

/** Writes some files together, so that each window is read once. Gives each piece with the index of its file. */
async function* writeTogether(
  plan: ExportPlan,
  plugin: Plugin | undefined,
  all: readonly Contents[],
): AsyncGenerator<[number, Uint8Array], void> {
  const files = all.map((contents) => openFile(plan, plugin, contents, all.length > 1));
  const topics = all.flatMap((contents) => contents.topics);
  for await (const window of plan.windows(topics, plugin && !plugin.createTableWriter)) {
    for (const [i, bytes] of files.map((file) => file.write(window)).entries())
      for await (const piece of bytes) yield [i, piece];
  }
  for (const [i, file] of files.entries()) for await (const piece of file.finish()) yield [i, piece];
}

async function* writeOne(
  plan: ExportPlan,
  plugin: Plugin | undefined,
  contents: Contents,
  withObjects: boolean,
): AsyncGenerator<Uint8Array, void> {
  if (plugin?.writeMessages) {
    const { messageFile } = await import("./messages/message-file.js");
    yield* plugin.writeMessages(messageFile(plan, contents.topics, withObjects));
  } else for await (const [, piece] of writeTogether(plan, plugin, [contents])) yield piece;
}

/** The bytes of one file with all of a selection. */
export function writeFile(runtime: ExportHost, format: string, selection: ExportSelection): AsyncIterable<Uint8Array> {
  const plan = new ExportPlan(runtime, selection);
  const contents = { topics: plan.topics, tables: plan.tables(selection.series) };
  return writeOne(plan, pluginFor(runtime, format), contents, true);
}

function filesOf(plan: ExportPlan, format: string): (Contents & { readonly name: string })[] {
  const stems = new FileStems();
  const namesDatasets = new Set(plan.topics.map(({ source }) => source.dataset)).size > 1;
  return plan.topics.map((topic) => {
    const { dataset, topic: name } = topic.source;
    const stem = stems.take(namesDatasets ? `${dataset.name}/${name}` : name);
    return { name: `${stem}.${format}`, topics: [topic], tables: plan.topicTables(topic) };
  });
}

/** The pieces of a file for each topic. Those of one file come in order, among those of the others. */
export async function* writeTopics(
  runtime: ExportHost,
  format: string,
  selection: ExportSelection,
): AsyncGenerator<FilePiece, void> {
  const [plan, plugin] = [new ExportPlan(runtime, selection), pluginFor(runtime, format)];
  const all = filesOf(plan, format);
  for (const dataset of new Set(plan.topics.map(({ source }) => source.dataset))) {
    const files = all.filter(({ topics }) => topics[0]!.source.dataset === dataset);
    // Also a file that gets no bytes must be there.
    for (const { name } of files) yield { name, bytes: new Uint8Array() };
    if (!plugin?.writeMessages)
      for await (const [i, bytes] of writeTogether(plan, plugin, files)) yield { name: files[i]!.name, bytes };
    else
      for (const file of files)
        for await (const bytes of writeOne(plan, plugin, file, false)) yield { name: file.name, bytes };
  }
}

/** The bytes of a ZIP that stores the files of {@link writeTopics}. */
export async function* writeZip(
  runtime: ExportHost,
  format: string,
  selection: ExportSelection,
): AsyncGenerator<Uint8Array, void> {
  const [plan, plugin] = [new ExportPlan(runtime, selection), pluginFor(runtime, format)];
  const { makeZip } = await import("client-zip");
  const entries = filesOf(plan, format).map((file) => ({
    name: file.name,
    input: writeOne(plan, plugin, file, false),
  }));
  // Not `for await`, which Safari's streams lack.
  const reader = makeZip(entries).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}
