// Reads a Parquet file into a topic, a row group at a time.
import {
  type ByteSource,
  type LoadOptions,
  OK,
  PjError,
  type Result,
  type SkippedRows,
  type SourceView,
  unwrap,
  withoutExtension,
} from "@pj/base";
import { ArrayTopics, failureOf, openTopic, stretchesToRead } from "@pj/format-kit";
import { notesOf, TableLoader } from "@pj/format-kit/flatten";
import type { RowGroup } from "hyparquet";
import { readFooter } from "./footer.js";
import { findGroupTimes } from "./group-times.js";
import { GroupsAhead } from "./groups-ahead.js";
import { TableReader } from "./table-reader.js";

/** So many are read sooner than they are listed. */
const FEW_ROWS = 65_536n;

export async function readParquet(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  if (!view.wantsTopic(withoutExtension(source.name))) return OK;
  return load(source, view, options).then(
    () => OK,
    (thrown: unknown) => failureOf(thrown, "Parquet"),
  );
}

/** The groups that the host can do without for now. Gives nothing if the file has to be read whole, and in its order. */
async function planSkips(
  { name }: ByteSource,
  reader: TableReader,
  all: readonly RowGroup[],
  { deferral }: SourceView,
  options: LoadOptions,
): Promise<Map<RowGroup, SkippedRows> | undefined> {
  const groups = all.filter((group) => group.num_rows > 0n);
  if (!deferral?.notes || groups.length === 0) return undefined;
  const needed = deferral.neededOf(withoutExtension(name));
  if (groups.length === 1 && (needed || groups[0]!.num_rows <= FEW_ROWS)) return undefined;
  if (!deferral.notes.has(name)) deferral.notes.set(name, await findGroupTimes(reader, groups, options));
  const times = deferral.notes.get(name) as SkippedRows[] | undefined;
  if (!times) return undefined;
  const read = new Set(stretchesToRead(times, needed, true));
  return new Map(groups.flatMap((group, i) => (read.has(times[i]!) ? [] : [[group, times[i]!]])));
}

async function load(source: ByteSource, view: SourceView, options: LoadOptions): Promise<void> {
  const footer = await readFooter(source);
  const reader = new TableReader(source, footer);
  if (reader.mappable.every((leaf) => leaf.type!.isBinary))
    throw new PjError("unsupported", "none of its columns holds numbers, bools or text");
  for (const [key, value] of notesOf(reader.metadata)) view.setMetadata(key, value);

  const topic = withoutExtension(source.name);
  const skips = await planSkips(source, reader, footer.row_groups, view, options);
  if (!skips) view.expectRestarts?.();
  const loader = new TableLoader(openTopic(view, topic), options, new ArrayTopics(view, topic, options.arrayLimit));
  const totalRows = Number(footer.num_rows);
  const [ahead, toRead] = [new GroupsAhead(source), footer.row_groups.filter((group) => !skips?.has(group))];
  let [rowsRead, groupsRead] = [0, 0];
  for (const group of footer.row_groups) {
    const skipped = skips?.get(group);
    const held = skipped ? undefined : await ahead.sourceOf(group, toRead[++groupsRead]);
    let rowsLeft = Number(group.num_rows);
    // The first batch is always read, as it decides how time is read, and gives the fields.
    for await (const { rowCount, columns } of skipped && rowsRead > 0 ? [] : reader.batches(group, view, { held })) {
      unwrap(loader.append(rowCount, columns));
      [rowsRead, rowsLeft] = [rowsRead + rowCount, rowsLeft - rowCount];
      view.progress(rowsRead, Math.max(totalRows, rowsRead));
      if (skipped) break;
    }
    if (skipped && rowsLeft > 0) view.deferral!.skip(topic, { ...skipped, rowCount: rowsLeft });
    loader.skip(Math.min(rowsLeft, 2 ** 31));
  }
  if (reader.damage && loader.storedRows === 0) throw reader.damage;
  if (rowsRead === 0) unwrap(loader.append(0, reader.columnsOf(new Map(), view)));
}
