// Reads where the row groups of one schema lie, and their statistics.
import type { FieldSpec, Timestamp } from "@pj/base";
import { damaged, type Schema, segmentPath } from "../format/manifest.js";
import type { Scalar, Statistics } from "../format/statistics.js";
import { FIELD_COLUMNS, GROUP_COLUMNS, kindOf } from "../format/tables.js";
import type { CatalogTable, RowSpan } from "./catalog-table.js";
import type { Place } from "./files.js";

/** One row group of a segment. Its index is its row in the schema's table. */
export interface Group {
  readonly index: number;
  readonly rowCount: number;
  readonly tMin: Timestamp;
  readonly tMax: Timestamp;
  readonly segment: number;
}

/** One topic of one recording. */
export interface ArchivedTopic {
  readonly name: string;
  readonly table: GroupTable;
  /** In time order, and no two share a time. */
  readonly groups: Group[];
}

type GroupCells = [number[], string[], number[], bigint[], bigint[], number[]];

async function readPlace(table: CatalogTable, columns: readonly FieldSpec[], row: number): Promise<Place> {
  const [byteOffset, byteLength, crc] = (await table.read(columns, { start: row, end: row + 1 })).map(([cell]) =>
    Number(cell),
  );
  return { byteOffset: byteOffset!, byteLength: byteLength!, crc: crc! };
}

/** What the catalog says about the row groups of one schema. */
export class GroupTable {
  readonly schema: Schema;
  /** By recording. */
  readonly topics: Map<number, ArchivedTopic> = new Map();
  readonly #groups: CatalogTable;
  readonly #openFields: () => Promise<CatalogTable>;
  readonly #id: number;

  private constructor(id: number, schema: Schema, groups: CatalogTable, openFields: () => Promise<CatalogTable>) {
    this.#id = id;
    this.schema = schema;
    this.#groups = groups;
    this.#openFields = openFields;
  }

  static async open(
    id: number,
    schema: Schema,
    table: CatalogTable,
    openFields: () => Promise<CatalogTable>,
  ): Promise<GroupTable> {
    const opened = new GroupTable(id, schema, table, openFields);
    if (schema.blocks.reduce((sum, count) => sum + count, 0) !== table.rowCount)
      throw damaged(`its tables disagree about schema ${id}`);
    const [recordings, names, rowCounts, tMins, tMaxes, segments] = (await table.read(
      GROUP_COLUMNS.rows,
    )) as GroupCells;
    for (let index = 0; index < recordings.length; index++) {
      const recording = recordings[index]!;
      let topic = opened.topics.get(recording);
      if (!topic) opened.topics.set(recording, (topic = { name: names[index]!, table: opened, groups: [] }));
      const rowCount = rowCounts[index]!;
      if (rowCount > 0)
        topic.groups.push({ index, rowCount, tMin: tMins[index]!, tMax: tMaxes[index]!, segment: segments[index]! });
    }
    return opened;
  }

  pathOf({ segment }: Group): string {
    return segmentPath(this.schema, this.#id, segment);
  }

  /** Fetches the statistics of all fields in one read, for a caller that wants most of them. */
  async fetchAll(): Promise<void> {
    await (await this.#openFields()).fetchAll();
  }

  /** A field's statistics in every row group, by the group's index. */
  async statistics(field: number): Promise<Statistics[]> {
    const table = await this.#openFields();
    const statistics: Statistics[] = [];
    for (const rows of this.#rowsOf(field)) {
      const [[mins = [], maxes = []], [nulls = [], nans = [], infinities = []]] = await Promise.all([
        table.read(FIELD_COLUMNS[kindOf(this.schema.fields[field]!.type)], rows),
        table.read(FIELD_COLUMNS.counts, rows) as Promise<number[][]>,
      ]);
      for (let row = 0; row < mins.length; row++) {
        const min = (mins[row] ?? undefined) as Scalar | undefined;
        const max = (maxes[row] ?? undefined) as Scalar | undefined;
        statistics.push({ min, max, nulls: nulls[row]!, nans: nans[row]!, infinities: infinities[row]! });
      }
    }
    if (statistics.length !== this.#groups.rowCount) throw damaged(`its tables disagree about schema ${this.#id}`);
    return statistics;
  }

  /** Where a field lies in a row group; or its times; or its times and all of its fields, one after the other. */
  async place(of: number | "time" | "group", { index }: Group): Promise<Place> {
    let row = index;
    for (const { start, end } of typeof of === "number" ? this.#rowsOf(of) : []) {
      if (start + row >= end) row -= end - start;
      else return readPlace(await this.#openFields(), FIELD_COLUMNS.place, start + row);
    }
    return readPlace(this.#groups, GROUP_COLUMNS[of as "time" | "group"], index);
  }

  /** A field's rows in the table of fields, block by block. */
  #rowsOf(field: number): RowSpan[] {
    let blockStart = 0;
    return this.schema.blocks.map((count) => {
      const start = blockStart + field * count;
      blockStart += this.schema.fields.length * count;
      return { start, end: start + count };
    });
  }
}
