import type { TableBatch } from "@pj/base";
import { GroupWriter, type WrittenGroup } from "@pj/parquet/row-groups";
import { groupsPath, type Schema, segmentPath } from "../format/manifest.js";
import { statisticsOf } from "../format/statistics.js";
import { type Cell, GROUP_COLUMNS, placeColumns, SEGMENT_COLUMNS, statisticsColumns } from "../format/tables.js";
import { type AppendFile, CatalogWriter, checksumOf } from "./catalog-writer.js";

const MOST_SEGMENT_GROUPS = 256;
/** A cluster shares out work by file, so a few large recordings should make several. */
const FULL_SEGMENT_BYTES = 2 ** 29;

function placeOf(group: WrittenGroup, first: number, end = first + 1): Cell[] {
  return [BigInt(group.edges[first]!), group.edges[end]! - group.edges[first]!, checksumOf(group, first, end)];
}

/** Writes the segments of one schema, and the table that lists their row groups. */
export class SchemaWriter {
  readonly id: number;
  readonly schema: Schema;
  readonly catalog: CatalogWriter;
  readonly #append: AppendFile;
  #open: GroupWriter | undefined;
  #segment = 0;
  #groupCount = 0;

  constructor(id: number, schema: Schema, append: AppendFile) {
    this.id = id;
    this.schema = schema;
    this.#append = append;
    const ofFields = schema.fields.flatMap(({ type }, i) => [...statisticsColumns(i, type), ...placeColumns(i)]);
    const columns = [...GROUP_COLUMNS, ...placeColumns("group"), ...placeColumns("time"), ...ofFields];
    this.catalog = new CatalogWriter(groupsPath(id), columns, append);
  }

  /** How many column chunks the open segment remembers for its footer. */
  get heldChunks(): number {
    return this.#groupCount * (this.schema.fields.length + SEGMENT_COLUMNS.length);
  }

  /** Notes a topic that has no rows, and so no row group. */
  addEmpty(recording: number, topic: string): void {
    this.catalog.add([recording, topic, 0]);
  }

  async addGroup(recording: number, topic: string, { times, columns }: TableBatch): Promise<void> {
    const { fields } = this.schema;
    this.#open ??= new GroupWriter(
      [...SEGMENT_COLUMNS, ...fields.map(({ path, column = path, type }) => ({ path: column, type }))],
      { statistics: true },
    );
    const ids = new Int32Array(times.length).fill(recording);
    const group = this.#open.write([{ values: ids }, { values: times }, ...columns]);
    await this.#append(segmentPath(this.schema, this.id, this.#segment), group.bytes);

    const row: Cell[] = [recording, topic, times.length, times[0]!, times.at(-1)!, this.#segment];
    row.push(...placeOf(group, 1, group.edges.length - 1), ...placeOf(group, 1));
    for (const [i, column] of columns.entries()) {
      const { min = null, max = null, nulls, nans, infinities } = statisticsOf(column);
      const cells = [min, max, nulls, nans, infinities].slice(0, statisticsColumns(i, fields[i]!.type).length);
      row.push(...cells, ...placeOf(group, SEGMENT_COLUMNS.length + i));
    }
    this.catalog.add(row);
    if (++this.#groupCount === MOST_SEGMENT_GROUPS || group.edges.at(-1)! > FULL_SEGMENT_BYTES) await this.endSegment();
  }

  async endSegment(): Promise<void> {
    if (!this.#open) return;
    await this.#append(segmentPath(this.schema, this.id, this.#segment++), this.#open.finish());
    this.#open = undefined;
    this.#groupCount = 0;
  }
}
