// Writes one table of the catalog, with its checksums.
import { crc32 } from "@foxglove/crc";
import { type ColumnValues, createBits, createValueArray, type FieldSpec, type PrimitiveType, setBit } from "@pj/base";
import { GroupWriter, type WrittenGroup } from "@pj/parquet/row-groups";
import { type Cell, CHECKSUMS_KEY } from "../format/tables.js";

/** Adds bytes to the end of one of an archive's files, which it creates if need be. */
export type AppendFile = (path: string, bytes: Uint8Array) => Promise<void>;

/** The CRC-32 of a row group's chunks, from `first` up to `end`. */
export function checksumOf({ bytes, byteOffset, edges }: WrittenGroup, first: number, end: number): number {
  return crc32(bytes.subarray(edges[first]! - byteOffset, edges[end]! - byteOffset));
}

function toColumn(rows: readonly (readonly Cell[])[], index: number, type: PrimitiveType): ColumnValues {
  const values = createValueArray(type, rows.length);
  const validity = createBits(rows.length);
  for (const [row, { [index]: cell = null }] of rows.entries()) {
    if (cell === null) continue;
    values[row] = cell as never;
    setBit(validity, row);
  }
  return { values, validity };
}

/** Writes one table of the catalog. */
export class CatalogWriter {
  readonly #path: string;
  readonly #columns: readonly FieldSpec[];
  readonly #append: AppendFile;
  readonly #writer: GroupWriter;
  readonly #checksums: number[][] = [];
  #rows: (readonly Cell[])[] = [];

  constructor(path: string, columns: readonly FieldSpec[], append: AppendFile) {
    this.#path = path;
    this.#columns = columns;
    this.#append = append;
    this.#writer = new GroupWriter(columns, { statistics: false });
  }

  /** How many cells wait for a `flush`. */
  get heldCells(): number {
    return this.#rows.length * this.#columns.length;
  }

  /** Cells left off the end of the row are null. */
  add(row: readonly Cell[]): void {
    this.#rows.push(row);
  }

  async flush(): Promise<void> {
    if (this.#rows.length === 0) return;
    const group = this.#writer.write(this.#columns.map(({ type }, i) => toColumn(this.#rows, i, type)));
    this.#rows = [];
    this.#checksums.push(this.#columns.map((_, i) => checksumOf(group, i, i + 1)));
    await this.#append(this.#path, group.bytes);
  }

  async finish(): Promise<void> {
    await this.flush();
    await this.#append(this.#path, this.#writer.finish(new Map([[CHECKSUMS_KEY, JSON.stringify(this.#checksums)]])));
  }
}
