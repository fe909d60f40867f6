// Reads a file of delimited text into a topic.
import {
  type ByteSource,
  fail,
  type Field,
  type LoadOptions,
  OK,
  ok,
  type Result,
  type SourceView,
  warnOfAll,
  withoutExtension,
} from "@pj/base";
import { TextWindow } from "@pj/format-kit";
import type { FieldColumn } from "./cells/field-column.js";
import type { Notation } from "./cells/notation.js";
import { findLayout } from "./layout/find-layout.js";
import { metadataOf, noteOf } from "./layout/notes.js";
import { planTable } from "./plan-table.js";
import { type Block, RowReader } from "./row-reader.js";
import { unitInName } from "./unit-in-name.js";

const SAMPLE_ROWS = 256;
/** 256 MiB of doubles. */
const MOST_HELD_CELLS = 1 << 25;
/** A new unit of time can bring rows in, whose cells can change a type. Nothing follows from that. */
const MOST_TRIES = 3;

/**
 * Reads a file. A field's type cannot change once it is written, yet depends on all its cells. So the rows are read as
 * the first few suggest, and held until the last has borne that out. The file is read again only if it has not, or if
 * it has more than `mostHeldCells`.
 */
export async function readCsv(
  source: ByteSource,
  view: SourceView,
  options: LoadOptions,
  mostHeldCells: number = MOST_HELD_CELLS,
): Promise<Result> {
  const topicName = withoutExtension(source.name);
  if (!view.wantsTopic(topicName)) return OK;
  const window = await TextWindow.open(source, options.textEncoding);
  if (!window.ok) return window;
  const layout = await findLayout(window.value);
  if (!layout.ok) return layout;
  const { header, data, valueColumns } = layout.value;
  if (!header && data.length === 0) return fail("empty-file", "the file is empty but for its delimiters");
  if (valueColumns.length === 0 && !/\.[ctp]sv$/i.test(source.name) && options.timeFormat === undefined) {
    return fail("unknown-format", "the file is in no known format: it is text, but holds no table of numbers");
  }
  const plan = planTable(layout.value, options, view);
  if (!plan.ok) return plan;
  const notes = layout.value.notes.map((row) => noteOf(row, layout.value.delimiter, window.value));
  const rows = new RowReader(plan.value, source.size, options);
  rows.sample(window.value, SAMPLE_ROWS);
  rows.settle();

  let unread: TextWindow | undefined = window.value;
  const readAll = async (take: (block: Block) => Result): Promise<Result> => {
    const start = unread ? ok(unread) : await TextWindow.open(source, options.textEncoding);
    unread = undefined;
    return start.ok ? rows.readAll(start.value, take, (bytes) => view.progress(bytes, source.size)) : start;
  };
  const held = await holdBlocks(rows, readAll, mostHeldCells);
  if (!held.ok) return held;
  const untimed = rows.sections.readers.map((reader) => reader.check(rows.rowCount)).find((checked) => !checked.ok);
  if (untimed) return untimed;

  view.expectRestarts?.();
  const topic = view.ensureTopic(topicName);
  if (!topic.ok) return topic;
  const fields = new Map<FieldColumn, Field>();
  warnOfAll(view, rows.sections.warnings.list());
  for (const [column, { path, isNamed, unit }] of rows.sections.fields) {
    // A delimiter at the end of each row makes a column with no name and no cells.
    if (!isNamed && column.type === undefined) continue;
    const field = view.ensureField(topic.value, path, column.type ?? "float64", unit ?? unitInName(path));
    if (!field.ok) return field;
    fields.set(column, field.value);
  }
  const append = ({ times, columns }: Block): Result => {
    const bound = [...columns].map(([column, values]) => ({ field: fields.get(column)!, ...values }));
    return view.appendColumns(topic.value, times, bound);
  };
  const appended = held.value ? appendHeld(held.value, append) : await readAll(append);
  if (!appended.ok) return appended;
  for (const [key, value] of metadataOf(notes, rows.headers.notes)) view.setMetadata(key, value);
  report(rows, fields, view);
  view.progress(source.size, source.size);
  return OK;
}

/** Reads until the plan stands. Gives the blocks, unless there were too many to hold. */
async function holdBlocks(
  rows: RowReader,
  readAll: (take: (block: Block) => Result) => Promise<Result>,
  mostCells: number,
): Promise<Result<Block[] | undefined>> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const blocks: Block[] = [];
    let cellCount = 0;
    const read = await readAll((block) => {
      cellCount += block.times.length * (block.columns.size + 1);
      if (cellCount <= mostCells) blocks.push(block);
      else blocks.length = 0;
      return OK;
    });
    if (!read.ok) return read;
    if (!rows.settle()) return ok(cellCount <= mostCells ? blocks : undefined);
  }
  return ok(undefined);
}

/** Lets go of each block as the engine takes it. */
function appendHeld(blocks: Block[], append: (block: Block) => Result): Result {
  for (blocks.reverse(); blocks.length > 0;) {
    const appended = append(blocks.pop()!);
    if (!appended.ok) return appended;
  }
  return OK;
}

function report(rows: RowReader, fields: ReadonlyMap<FieldColumn, Field>, view: SourceView): void {
  const warnOfGuess = (name: string, notation: Notation): void => {
    if (notation.guessedFor === undefined) return;
    const guess = `in "${name}", "${notation.guessedFor}" was read as ${Number(notation.plain(notation.guessedFor))}`;
    view.warn("number-guessed", `${guess}; if that is wrong, save it with decimal points and no thousands marks`);
  };
  rows.warn(view);
  if (rows.rowCount === 0) view.warn("no-rows", "the table has a header but no rows");
  for (const reader of rows.sections.readers) {
    reader.warnOfBadTimes(view);
    reader.warnOfUnit(view);
  }
  for (const [{ notation }, name] of rows.sections.times) warnOfGuess(name, notation);
  for (const [column, { path, type }] of fields) {
    column.warn(view, path);
    if (type !== "string") warnOfGuess(path, column.notation);
    const { unit } = rows.sections.fields.get(column)!;
    if (unit) view.setMetadata(`unit.${path}`, unit);
  }
}
