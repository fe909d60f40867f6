// Decodes the row groups of a file as batches of nested columns.
import type { ByteSource, PjError, ReportView } from "@pj/base";
import { assertValid, readAhead } from "@pj/format-kit";
import { type NamedColumn, pathOfColumn } from "@pj/format-kit/flatten";
import type { FileMetaData, RowGroup } from "hyparquet";
import { type ArrowField, readArrowFields, withArrowFields } from "./arrow-schema.js";
import { assemble, leavesOf } from "./assemble.js";
import { ColumnCursor } from "./column-cursor.js";
import type { Entries } from "./page/page-reader.js";
import { type Leaf, type Member, shapeOfSchema } from "./schema.js";

/** About how many values are decoded before they are stored, which bounds memory however large a row group is. */
const VALUES_AT_ONCE = 1 << 20;
const READ_AHEAD_BYTES = 1 << 18;

/** Some rows, with a column for each member of the schema. */
export interface Batch {
  readonly rowCount: number;
  readonly columns: readonly NamedColumn[];
}

/** One file's schema and row groups. */
export class TableReader {
  readonly metadata: ReadonlyMap<string, string>;
  /** The columns that can be stored. */
  readonly mappable: readonly Leaf[];
  /** The first that was met. */
  damage: PjError | undefined;
  readonly #source: ByteSource;
  readonly #buffered: ByteSource;
  readonly #members: readonly Member[];
  readonly #leafCount: number;
  readonly #arrowFields: readonly ArrowField[];

  constructor(source: ByteSource, footer: FileMetaData) {
    const { members, leaves } = shapeOfSchema(footer.schema);
    this.metadata = new Map(footer.key_value_metadata?.map(({ key, value }) => [key, value ?? ""]));
    this.mappable = leaves.filter((leaf) => leaf.type);
    this.#source = source;
    this.#buffered = readAhead(source, READ_AHEAD_BYTES);
    this.#members = members;
    this.#leafCount = leaves.length;
    this.#arrowFields = readArrowFields(this.metadata);
  }

  /** The columns of some decoded entries. A member that has none is empty. */
  columnsOf(entries: ReadonlyMap<Leaf, Entries>, report: Pick<ReportView, "warn">): readonly NamedColumn[] {
    const columns = this.#members.map(({ name, shape }) => ({
      name: pathOfColumn(name, this.metadata),
      column: assemble(shape, entries, report),
    }));
    return withArrowFields(columns, this.#arrowFields);
  }

  /**
   * The batches of a row group, which damage may cut short. With `members`, only those with these indexes are read. `held`
   * is the file with the group in memory.
   */
  async *batches(
    group: RowGroup,
    report: Pick<ReportView, "warn">,
    { members, held }: { readonly members?: readonly number[]; readonly held?: ByteSource | undefined } = {},
  ): AsyncGenerator<Batch, void> {
    assertValid(group.columns.length === this.#leafCount, "its schema and its row groups have different columns");
    const leaves =
      members?.flatMap((i) => leavesOf(this.#members[i]!.shape)).filter(({ type }) => type) ?? this.mappable;
    const cursors = leaves.map((leaf) => {
      const chunk = group.columns[leaf.index];
      // Reading ahead of one column would fetch the others too.
      const ownBytes = Math.min(READ_AHEAD_BYTES, Number(chunk?.meta_data?.total_compressed_size) || 0);
      return new ColumnCursor(held ?? (members ? readAhead(this.#source, ownBytes) : this.#buffered), leaf, chunk);
    });
    let rowsLeft = Number(group.num_rows);
    const valueCount = leaves.reduce((sum, { index }) => sum + Number(group.columns[index]!.meta_data?.num_values), 0);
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
      yield { rowCount, columns: this.columnsOf(entries, report) };
      rowsLeft -= rowCount;
    }
    if (cursors.some((cursor) => cursor.hasMore)) {
      const footer = `the footer at byte ${this.#source.size}`;
      report.warn("corrupt", `${footer} gives a row group too few rows; its other rows are lost`);
    }
    for (const { damage } of cursors) {
      if (damage) report.warn(damage.code, `${damage.message}; it is null from there to the end of its row group`);
      this.damage ??= damage;
    }
  }
}
