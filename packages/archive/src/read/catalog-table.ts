// Reads one table of the catalog, fetching only the parts that are asked for.
import { crc32 } from "@foxglove/crc";
import { type ByteSource, bytesSource, type ColumnValues, type FieldSpec, isValid, messageOf, PjError } from "@pj/base";
import { decodeChunks, type FlatLayout, readLayout } from "@pj/parquet/row-groups";
import { damaged } from "../format/manifest.js";
import { type Cell, CHECKSUMS_KEY } from "../format/tables.js";
import { Memo } from "./memo.js";

/** Rows `start` up to `end`. */
export interface RowSpan {
  readonly start: number;
  readonly end: number;
}

const TAIL_BYTES = 2048;

/** Reads the end of a file at once. That is most often its footer, and all of a small table, in one round trip. */
async function withTail(source: ByteSource): Promise<ByteSource> {
  const { name, size } = source;
  const start = Math.max(0, size - TAIL_BYTES);
  const tail = bytesSource(name, await source.read(start, size - start));
  return {
    name,
    size,
    read: (offset, length) => (offset >= start ? tail.read(offset - start, length) : source.read(offset, length)),
  };
}

/** One table of the catalog. It reads only the columns and rows that are asked for, and each once. */
export class CatalogTable {
  readonly rowCount: number;
  readonly #layout: FlatLayout;
  readonly #checksums: readonly (readonly number[] | undefined)[];
  readonly #indexes: ReadonlyMap<string, number>;
  readonly #decoded = new Memo<string, ColumnValues[]>();
  #source: ByteSource;

  private constructor(source: ByteSource, layout: FlatLayout) {
    this.#source = source;
    this.#layout = layout;
    this.#checksums = JSON.parse(layout.metadata.get(CHECKSUMS_KEY) ?? "") as number[][];
    this.#indexes = new Map(layout.fields.map(({ path }, i) => [path, i]));
    this.rowCount = layout.groups.reduce((sum, { rowCount }) => sum + rowCount, 0);
    if (this.#checksums.length !== layout.groups.length) throw new Error("it lists other row groups than it has");
  }

  static async open(source: ByteSource): Promise<CatalogTable> {
    try {
      const buffered = await withTail(source);
      return new CatalogTable(buffered, await readLayout(buffered));
    } catch (thrown) {
      if (thrown instanceof PjError && thrown.code === "read-failed") throw thrown;
      throw damaged(`the footer of ${source.name} cannot be read (${messageOf(thrown)})`);
    }
  }

  /** Fetches the file in one read, for a caller that wants most of it. */
  async fetchAll(): Promise<void> {
    this.#source = bytesSource(this.#source.name, await this.#source.read(0, this.#source.size));
  }

  /** Gives an array of cells for each of some neighbouring columns. */
  async read(columns: readonly FieldSpec[], rows: RowSpan = { start: 0, end: this.rowCount }): Promise<Cell[][]> {
    const first = this.#indexes.get(columns[0]!.path) ?? NaN;
    const isThere = ({ path, type }: FieldSpec, i: number): boolean =>
      this.#layout.fields[first + i]?.path === path && this.#layout.fields[first + i]?.type === type;
    if (!columns.every(isThere)) throw damaged(`${this.#source.name} lacks a column`);
    const cells = columns.map((): Cell[] => []);
    let groupStart = 0;
    for (const [group, { rowCount }] of this.#layout.groups.entries()) {
      const [start, end] = [Math.max(0, rows.start - groupStart), Math.min(rowCount, rows.end - groupStart)];
      groupStart += rowCount;
      if (start >= end) continue;
      const key = `${group} ${first} ${columns.length}`;
      const decoded = await this.#decoded.get(key, () => this.#decode(group, first, columns));
      for (const [i, { values, validity }] of decoded.entries()) {
        for (let row = start; row < end; row++) cells[i]!.push(!isValid(validity, row) ? null : values[row]!);
      }
    }
    return cells;
  }

  async #decode(group: number, first: number, columns: readonly FieldSpec[]): Promise<ColumnValues[]> {
    const { rowCount, edges } = this.#layout.groups[group]!;
    const [start = NaN, end = NaN] = [edges[first], edges[first + columns.length]];
    const isInside = start >= 0 && start < end && end <= this.#source.size;
    const bytes = isInside ? await this.#source.read(start, end - start) : new Uint8Array();
    for (let i = first; i < first + columns.length; i++) {
      if (crc32(bytes.subarray(edges[i]! - start, edges[i + 1]! - start)) !== this.#checksums[group]?.[i])
        throw damaged(`${this.#source.name} fails its CRC after byte ${edges[i]}`);
    }
    return decodeChunks(
      bytes,
      columns.map(({ type }) => type),
      rowCount,
    );
  }
}
