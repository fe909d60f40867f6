// Reads the body of an IPC message: the buffers of each array, depth first, each perhaps compressed.
import { LIMITS, PjError, unwrap } from "@pj/base";
import { assertValid } from "@pj/format-kit";
import { decompress } from "@pj/format-kit/decompress";
import { CompressionType, DataType, MetadataVersion, UnionMode } from "apache-arrow";
import type { RecordBatch } from "apache-arrow/ipc/metadata/message";
import type { ArrayData, Dictionary } from "../array-data.js";
import { childTypes, isStorable } from "../columns.js";
import { isListLike } from "../leaf-type.js";
import { ForeignType } from "./metadata.js";
import type { Reading } from "./reading.js";

/** Where the body of a message lies. */
export interface Body {
  readonly batch: RecordBatch;
  readonly byteOffset: number;
  readonly bodyLength: number;
}

type Role = "nullBitmap" | "valueOffsets" | "values" | "variadic";

/** Reads the arrays of one body, a buffer at a time. The buffers of a column that cannot be stored are never fetched. */
export class BodyReader {
  readonly #body: Body;
  readonly #dictionaries: ReadonlyMap<number, Dictionary>;
  readonly #version: MetadataVersion;
  #nodeIndex = 0;
  #bufferIndex = 0;
  #variadicIndex = 0;
  #bytesRead = 0;
  #buffersPerNull = 0;

  constructor(body: Body, dictionaries: ReadonlyMap<number, Dictionary>, version: MetadataVersion) {
    this.#body = body;
    this.#dictionaries = dictionaries;
    this.#version = version;
  }

  *arrays(types: readonly DataType[]): Reading<ArrayData[]> {
    if (this.#version < MetadataVersion.V5) this.#buffersPerNull = this.#countBuffersPerNull(types);
    const arrays = yield* this.#arrays(types, true);
    assertValid(this.#bufferIndex === this.#body.batch.buffers.length, "it has more buffers than its schema");
    return arrays;
  }

  *#arrays(types: readonly DataType[], isWanted: boolean): Reading<ArrayData[]> {
    const arrays: ArrayData[] = [];
    for (const type of types) arrays.push(yield* this.#array(type, isWanted && isStorable(type)));
    return arrays;
  }

  *#array(type: DataType, isWanted: boolean): Reading<ArrayData> {
    const node = this.#body.batch.nodes[this.#nodeIndex++];
    assertValid(node && node.length >= 0, "it has fewer columns than its schema");
    const buffers: Partial<Record<Role, Uint8Array>> = {};
    const variadicBuffers: Uint8Array[] = [];
    for (const role of this.#roles(type)) {
      const region = this.#body.batch.buffers[this.#bufferIndex++];
      assertValid(region, "it has fewer buffers than its schema");
      if (!isWanted || (role === "nullBitmap" && node.nullCount === 0)) continue;
      const bytes = yield* this.#buffer(region.offset, region.length);
      if (role === "variadic") variadicBuffers.push(bytes);
      else buffers[role] = bytes;
    }
    const children = yield* this.#arrays(childTypes(type), isWanted);
    const entries = DataType.isDictionary(type) ? this.#dictionaries.get(type.id) : undefined;
    const { nullBitmap, valueOffsets, values } = buffers;
    return {
      type,
      length: node.length,
      offset: 0,
      nullBitmap,
      valueOffsets,
      values,
      variadicBuffers,
      children,
      entries,
    };
  }

  /** Before Arrow 0.15 a column of nulls had empty buffers. The version is no help, so only the total tells of them. */
  #countBuffersPerNull(types: readonly DataType[]): number {
    const all = [...types];
    for (const type of all) for (const child of childTypes(type)) all.push(child);
    const spare = this.#body.batch.buffers.length - all.flatMap((type) => [...this.#roles(type)]).length;
    this.#variadicIndex = 0;
    const each = spare / all.filter((type) => DataType.isNull(type)).length;
    return each === 1 || each === 2 ? each : 0;
  }

  /** The buffers that the columnar format gives a type. */
  *#roles(type: DataType): Generator<Role> {
    if (DataType.isNull(type)) {
      for (let i = 0; i < this.#buffersPerNull; i++) yield "values";
      return;
    }
    if (type instanceof ForeignType || DataType.isUnion(type)) {
      const legacyBitmap = this.#version < MetadataVersion.V5 ? 1 : 0;
      const count =
        type instanceof ForeignType ? type.bufferCount : legacyBitmap + (type.mode === UnionMode.Dense ? 2 : 1);
      for (let i = 0; i < count; i++) yield "values";
      return;
    }
    yield "nullBitmap";
    if (DataType.isStruct(type) || DataType.isFixedSizeList(type)) return;
    if (isListLike(type)) {
      yield "valueOffsets";
      return;
    }
    if (
      DataType.isUtf8(type) ||
      DataType.isLargeUtf8(type) ||
      DataType.isBinary(type) ||
      DataType.isLargeBinary(type)
    ) {
      yield "valueOffsets";
    }
    yield "values";
    if (!DataType.isUtf8View(type) && !DataType.isBinaryView(type)) return;
    for (let left = this.#body.batch.variadicBufferCounts[this.#variadicIndex++] ?? 0; left > 0; left--)
      yield "variadic";
  }

  *#buffer(offset: number, length: number): Reading<Uint8Array> {
    const { batch, byteOffset, bodyLength } = this.#body;
    if (length === 0) return new Uint8Array();
    this.#bytesRead += length;
    assertValid(
      offset >= 0 && length > 0 && Math.max(offset + length, this.#bytesRead) <= bodyLength,
      "a buffer lies outside it",
    );
    if (length > LIMITS.blockBytes) {
      throw new PjError("limit", "one column of a batch is over the limit of 1 GiB; write it in smaller batches");
    }
    const bytes = yield [byteOffset + offset, length];
    if (!batch.compression) return bytes;

    // A compressed buffer starts with its full length, or with -1 if compressing did not pay.
    assertValid(length >= 8 && batch.compression.type in CompressionType, "a buffer is compressed in no known way");
    const stated = Number(new DataView(bytes.buffer, bytes.byteOffset).getBigInt64(0, true));
    if (stated === -1 || (stated === 0 && length === 8)) return bytes.subarray(8);
    const codec = batch.compression.type === CompressionType.ZSTD ? "zstd" : "lz4";
    // apache-arrow's own writer states the compressed length instead.
    return unwrap(decompress(codec, bytes.subarray(8), stated === length - 8 ? undefined : stated));
  }
}
