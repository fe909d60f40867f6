import type { Timestamp } from "@pj/base";
import { type Schema, segmentPath } from "../format/manifest.js";
import type { Scalar, Statistics } from "../format/statistics.js";
import { GROUP_COLUMNS, placeColumns, statisticsColumns } from "../format/tables.js";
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

/** What the catalog says about the row groups of one schema. */
export class GroupTable {
  readonly schema: Schema;
  /** By recording. */
  readonly topics: Map<number, ArchivedTopic> = new Map();
  readonly table: CatalogTable;
  readonly #id: number;

  private constructor(id: number, schema: Schema, table: CatalogTable) {
    this.#id = id;
    this.schema = schema;
    this.table = table;
  }

  static async open(id: number, schema: Schema, table: CatalogTable): Promise<GroupTable> {
    const opened = new GroupTable(id, schema, table);
    const [recordings, names, rowCounts, tMins, tMaxes, segments] = (await table.read(GROUP_COLUMNS)) as GroupCells;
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

  /** A field's statistics in every row group, by the group's index. */
  async statistics(field: number): Promise<Statistics[]> {
    const columns = statisticsColumns(field, this.schema.fields[field]!.type);
    const [mins = [], maxes = [], nulls = [], nans = [], infinities = []] = await this.table.read(columns);
    return mins.map((min, row) => ({
      min: (min ?? undefined) as Scalar | undefined,
      max: (maxes[row] ?? undefined) as Scalar | undefined,
      nulls: Number(nulls[row]),
      nans: Number(nans[row] ?? 0),
      infinities: Number(infinities[row] ?? 0),
    }));
  }

  /** Where a field lies in a row group; or its times; or its times and all of its fields, one after the other. */
  async place(of: number | "time" | "group", { index }: Group): Promise<Place> {
    const row: RowSpan = { start: index, end: index + 1 };
    const [byteOffset, byteLength, crc] = (await this.table.read(placeColumns(of), row)).map(([cell]) => Number(cell));
    return { byteOffset: byteOffset!, byteLength: byteLength!, crc: crc! };
  }
}
