// Reads a Parquet file into a topic, a row group at a time.
import { type ByteSource, type LoadOptions, OK, PjError, type Result, type SourceView, unwrap } from "@pj/base";
import { ArrayTopics, assertValid, failureOf, openTopic, readAhead, tableTopicName } from "@pj/format-kit";
import { notesOf, pathOfColumn, TableLoader } from "@pj/format-kit/flatten";
import type { RowGroup } from "hyparquet";
import { readArrowFields, withArrowFields } from "./arrow-schema.js";
import { assemble } from "./assemble.js";
import { ColumnCursor } from "./column-cursor.js";
import { readFooter } from "./footer.js";
import type { Entries } from "./page/page-reader.js";
import { type Leaf, shapeOfSchema } from "./schema.js";

/** About how many values are decoded before they are stored, which bounds memory however large a row group is. */
const VALUES_AT_ONCE = 1 << 20;

type Store = (rowCount: number, entries: ReadonlyMap<Leaf, Entries>) => void;

export async function readParquet(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  if (!view.wantsTopic(tableTopicName(source.name))) return OK;
  return load(source, view, options).then(
    () => OK,
    (thrown: unknown) => failureOf(thrown, "Parquet"),
  );
}

async function load(source: ByteSource, view: SourceView, options: LoadOptions): Promise<void> {
  const footer = await readFooter(source);
  const { members, leaves } = shapeOfSchema(footer.schema);
  const mappable = leaves.filter((leaf) => leaf.type);
  if (mappable.every((leaf) => leaf.type!.isBinary))
    throw new PjError("unsupported", "none of its columns holds numbers, bools or text");
  const metadata = new Map(footer.key_value_metadata?.map(({ key, value }) => [key, value ?? ""]));
  for (const [key, value] of notesOf(metadata)) view.setMetadata(key, value);

  const topic = tableTopicName(source.name);
  view.expectRestarts?.();
  const loader = new TableLoader(openTopic(view, topic), options, new ArrayTopics(view, topic, options.arrayLimit));
  const arrowFields = readArrowFields(metadata);
  const totalRows = Number(footer.num_rows);
  let rowsRead = 0;
  const store: Store = (rowCount, entries) => {
    const columns = members.map(({ name, shape }) => ({
      name: pathOfColumn(name, metadata),
      column: assemble(shape, entries, view),
    }));
    unwrap(loader.append(rowCount, withArrowFields(columns, arrowFields)));
    rowsRead += rowCount;
    view.progress(rowsRead, totalRows > rowsRead ? totalRows : rowsRead || 1);
  };

  const buffered = readAhead(source, 1 << 18);
  let firstDamage: PjError | undefined;
  for (const group of footer.row_groups) {
    assertValid(group.columns.length === leaves.length, "its schema and its row groups have different columns");

    const cursors = mappable.map((leaf) => new ColumnCursor(buffered, leaf, group.columns[leaf.index]));
    loader.skip(await readRowGroup(group, cursors, store));
    if (cursors.some((cursor) => cursor.hasMore)) {
      view.warn("corrupt", `the footer at byte ${source.size} gives a row group too few rows; its other rows are lost`);
    }
    for (const { damage } of cursors) {
      if (damage) view.warn(damage.code, `${damage.message}; it is null from there to the end of its row group`);
      firstDamage ??= damage;
    }
  }
  if (firstDamage && loader.storedRows === 0) throw firstDamage;
  if (rowsRead === 0) store(0, new Map());
}

/** Gives the number of rows that were lost in every column. */
async function readRowGroup(group: RowGroup, cursors: readonly ColumnCursor[], store: Store): Promise<number> {
  let rowsLeft = Number(group.num_rows);
  const valueCount = cursors.reduce(
    (sum, { leaf }) => sum + Number(group.columns[leaf.index]!.meta_data?.num_values),
    0,
  );
  const rowsAtOnce = Math.ceil(VALUES_AT_ONCE / Math.max(valueCount / rowsLeft || 0, cursors.length));
  while (rowsLeft > 0) {
    const entries = new Map<Leaf, Entries>();
    let rowCount = 0;
    for (const cursor of cursors) {
      const taken = await cursor.take(Math.min(rowsLeft, Math.max(rowsAtOnce, 1)));
      entries.set(cursor.leaf, taken.entries);
      rowCount = Math.max(rowCount, taken.rowCount);
    }
    if (rowCount === 0) break;
    store(rowCount, entries);
    rowsLeft -= rowCount;
  }
  return Math.min(rowsLeft, 2 ** 31);
}
