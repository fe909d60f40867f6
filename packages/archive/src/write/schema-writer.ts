// Writes the rows of all topics that share a schema.
import type { TableBatch } from "@pj/base";
import { GroupWriter, type WrittenGroup } from "@pj/parquet/row-groups";
import { fieldsPath, groupsPath, type Schema, segmentPath } from "../format/manifest.js";
import { statisticsOf } from "../format/statistics.js";
import { type Cell, FIELD_COLUMNS, GROUP_COLUMNS, kindOf, KINDS, SEGMENT_COLUMNS } from "../format/tables.js";
import { type AppendFile, CatalogWriter, checksumOf } from "./catalog-writer.js";

const MOST_SEGMENT_GROUPS = 256;
/** A cluster shares out work by file, so a few large recordings should make several. */
const FULL_SEGMENT_BYTES = 2 ** 29;

function placeOf(group: WrittenGroup, first: number, end = first + 1): Cell[] {
  return [BigInt(group.edges[first]!), group.edges[end]! - group.edges[first]!, checksumOf(group, first, end)];
}

// Fields share a row group of their table until it has this many rows, or the block this few row groups. A search then
// reads little besides the field that it wants, and the footer stays small however wide the topic is.
const LEAST_TABLE_ROWS = 256;
const MOST_BLOCK_GROUPS = 32;

/** Writes the segments of one schema, and the two tables that describe their row groups. */
export class SchemaWriter {
  readonly id: number;
  readonly schema: Schema;
  readonly #append: AppendFile;
  readonly #groups: CatalogWriter;
  readonly #fields: CatalogWriter;
  readonly #blocks: number[] = [];
  /** For each row group since the last flush, a row of the table of fields for each field. */
  #block: Cell[][][] = [];
  #listed = 0;
  #open: GroupWriter | undefined;
  #segment = 0;
  #groupCount = 0;

  constructor(id: number, schema: Omit<Schema, "blocks">, append: AppendFile) {
    this.id = id;
    this.schema = { ...schema, blocks: this.#blocks };
    this.#append = append;
    this.#groups = new CatalogWriter(groupsPath(id), Object.values(GROUP_COLUMNS).flat(), append);
    this.#fields = new CatalogWriter(fieldsPath(id), Object.values(FIELD_COLUMNS).flat(), append);
  }

  /** How many cells of the catalog wait for a `flush`. */
  get heldCells(): number {
    return this.#groups.heldCells + this.#block.length * this.schema.fields.length * (this.#block[0]?.[0]?.length ?? 0);
  }

  /** How many column chunks the open segment remembers for its footer. */
  get heldChunks(): number {
    return this.#groupCount * (this.schema.fields.length + SEGMENT_COLUMNS.length);
  }

  /** Notes a topic that has no rows, and so no row group. */
  addEmpty(recording: number, topic: string): void {
    this.#groups.add([recording, topic, 0]);
    this.#block.push(this.schema.fields.map((_, field) => [field, this.#listed, 0, 0, 0]));
    this.#listed++;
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

    const places = [...placeOf(group, 1, group.edges.length - 1), ...placeOf(group, 1)];
    this.#groups.add([recording, topic, times.length, times[0]!, times.at(-1)!, this.#segment, ...places]);
    this.#block.push(
      columns.map((column, field) => {
        const { min = null, max = null, nulls, nans, infinities } = statisticsOf(column);
        const otherKinds = Array<Cell>(2 * KINDS.indexOf(kindOf(fields[field]!.type))).fill(null);
        const place = placeOf(group, SEGMENT_COLUMNS.length + field);
        return [field, this.#listed, nulls, nans, infinities, ...place, ...otherKinds, min, max];
      }),
    );
    this.#listed++;
    if (++this.#groupCount === MOST_SEGMENT_GROUPS || group.edges.at(-1)! > FULL_SEGMENT_BYTES) await this.endSegment();
  }

  async endSegment(): Promise<void> {
    if (!this.#open) return;
    await this.#append(segmentPath(this.schema, this.id, this.#segment++), this.#open.finish());
    this.#open = undefined;
    this.#groupCount = 0;
  }

  /** Writes a block of the catalog. */
  async flush(): Promise<void> {
    const [block, fieldCount] = [this.#block, this.schema.fields.length];
    if (block.length === 0) return;
    this.#block = [];
    this.#blocks.push(block.length);
    await this.#groups.flush();
    const fieldsAtOnce = Math.ceil(Math.max(LEAST_TABLE_ROWS / block.length, fieldCount / MOST_BLOCK_GROUPS));
    for (let field = 0; field < fieldCount; field++) {
      for (const rows of block) this.#fields.add(rows[field]!);
      if ((field + 1) % fieldsAtOnce === 0 || field + 1 === fieldCount) await this.#fields.flush();
    }
  }

  async finish(): Promise<void> {
    await this.endSegment();
    await this.flush();
    await this.#groups.finish();
    await this.#fields.finish();
  }
}
