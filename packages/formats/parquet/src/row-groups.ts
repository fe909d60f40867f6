// `@pj/parquet/row-groups`: for a program that keeps its own index of a flat file's column chunks, as an archive does.
import {
  type ByteSource,
  type ColumnValues,
  createBits,
  createValueArray,
  type FieldSpec,
  type PrimitiveType,
  setBit,
} from "@pj/base";
import { assertValid } from "@pj/format-kit";
import type { ColumnMetaData } from "hyparquet";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { snappyCompress } from "hyparquet-writer/src/snappy.js";
import { ColumnCursor } from "./column-cursor.js";
import { readFooter } from "./footer.js";
import { HeldColumn } from "./held-column.js";
import { decompressPage } from "./page/codecs.js";
import { shapeOfSchema } from "./schema.js";
import { COLUMN_TYPES, takeBytes, writeGroup } from "./write.js";

/** The bytes that a row group adds to its file. */
export interface WrittenGroup {
  readonly bytes: Uint8Array;
  /** Where in the file `bytes` start. The first group's begin with the file's magic. */
  readonly byteOffset: number;
  /** Where in the file each column's chunk starts, and then where the last one ends. */
  readonly edges: readonly number[];
}

/** What the footer of a flat file says. */
export interface FlatLayout {
  readonly fields: readonly FieldSpec[];
  readonly groups: readonly { readonly rowCount: number; readonly edges: readonly number[] }[];
  readonly metadata: ReadonlyMap<string, string>;
}

const MAGIC_BYTES = 4;
/** On so few, a dictionary and statistics cost more than they save. */
const MOST_PLAIN_ROWS = 64;

function schemaOf(fields: readonly FieldSpec[]): ParquetWriter["schema"] {
  return [
    { name: "schema", num_children: fields.length },
    ...fields.map(({ path, type }) => ({ name: path, repetition_type: "OPTIONAL" as const, ...COLUMN_TYPES[type] })),
  ];
}

function edgesOf(columns: readonly { readonly meta_data?: ColumnMetaData }[]): number[] {
  const chunks = columns.map(({ meta_data: chunk }) => chunk);
  const starts = chunks.map((chunk) => Number(chunk?.dictionary_page_offset ?? chunk?.data_page_offset));
  return [...starts, starts.at(-1)! + Number(chunks.at(-1)?.total_compressed_size)];
}

/** Writes a file of flat, nullable columns, whose row groups the caller chooses. Between groups it holds no rows. */
export class GroupWriter {
  readonly #fields: readonly FieldSpec[];
  readonly #writer: ParquetWriter;

  /** The fields' paths name the columns, and must differ. */
  constructor(fields: readonly FieldSpec[], options: { readonly statistics: boolean }) {
    this.#fields = fields;
    this.#writer = new ParquetWriter({ writer: new ByteWriter(), schema: schemaOf(fields), ...options });
  }

  /** Takes a column for each field, with one row or more. */
  write(columns: readonly ColumnValues[]): WrittenGroup {
    const end = columns[0]!.values.length;
    const held = this.#fields.map(({ type }, i) => new HeldColumn(type).add(columns[i]!, 0, end));
    // All are plain or none is, so that the chunks lie in the order of their columns.
    writeGroup(this.#writer, held, () => end <= MOST_PLAIN_ROWS, false);
    const bytes = takeBytes(this.#writer);
    const byteOffset = this.#writer.writer.offset - bytes.length;
    return { bytes, byteOffset, edges: edgesOf(this.#writer.row_groups.at(-1)!.columns) };
  }

  /** Gives the last bytes of the file. */
  finish(metadata: ReadonlyMap<string, string> = new Map()): Uint8Array {
    if (metadata.size > 0) this.#writer.kvMetadata = Array.from(metadata, ([key, value]) => ({ key, value }));
    void this.#writer.finish();
    return takeBytes(this.#writer);
  }
}

/** Reads the footer of a file that a {@link GroupWriter} wrote. Throws a `PjError` if it is damaged. */
export async function readLayout(source: ByteSource): Promise<FlatLayout> {
  const footer = await readFooter(source);
  const fields = shapeOfSchema(footer.schema).leaves.map(({ path, type }) => {
    assertValid(type, `its column "${path}" is of no known type`);
    return { path, type: type.type };
  });
  return {
    fields,
    groups: footer.row_groups.map((group) => ({ rowCount: Number(group.num_rows), edges: edgesOf(group.columns) })),
    metadata: new Map(footer.key_value_metadata?.map(({ key, value }) => [key, value ?? ""])),
  };
}

/** Decodes consecutive chunks of one of a {@link GroupWriter}'s row groups. It needs no footer. */
export async function decodeChunks(
  bytes: Uint8Array,
  types: readonly PrimitiveType[],
  rowCount: number,
): Promise<ColumnValues[]> {
  // A page reader takes no page from where a file has its magic.
  const source: ByteSource = {
    name: "",
    size: MAGIC_BYTES + bytes.length,
    read: (offset, length) => Promise.resolve(bytes.subarray(offset - MAGIC_BYTES, offset - MAGIC_BYTES + length)),
  };
  const columns: ColumnValues[] = [];
  let byteOffset = MAGIC_BYTES;
  for (const leaf of shapeOfSchema(schemaOf(types.map((type) => ({ path: type, type })))).leaves) {
    const chunk = {
      type: leaf.element.type,
      codec: "SNAPPY",
      num_values: BigInt(rowCount),
      data_page_offset: BigInt(byteOffset),
      total_compressed_size: BigInt(bytes.length),
      total_uncompressed_size: 2n ** 31n,
    } as ColumnMetaData;
    const cursor = new ColumnCursor(source, leaf, { file_offset: 0n, meta_data: chunk });
    const { definitions, values } = (await cursor.take(rowCount)).entries;
    if (cursor.damage) throw cursor.damage;
    byteOffset = cursor.byteEnd;
    if (values.length === rowCount) {
      columns.push({ values });
      continue;
    }
    const spread = { values: createValueArray(leaf.type!.type, rowCount), validity: createBits(rowCount) };
    for (let row = 0, next = 0; row < rowCount; row++) {
      if (definitions[row] === 0) continue;
      spread.values[row] = values[next++]!;
      setBit(spread.validity, row);
    }
    columns.push(spread);
  }
  return columns;
}

/** Compresses any bytes as the pages of a row group are. */
export function compressBlock(bytes: Uint8Array): Uint8Array {
  return snappyCompress(bytes);
}

/** The inverse of {@link compressBlock}. Throws a `PjError` unless it gives exactly so many bytes. */
export function decompressBlock(bytes: Uint8Array, byteLength: number): Promise<Uint8Array> {
  return decompressPage("SNAPPY", bytes, byteLength);
}
