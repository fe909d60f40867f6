// Decodes the FlatBuffers that describe Arrow's schemas, batches and files.
import { messageOf, PjError } from "@pj/base";
import { assertValid, Flatbuffer } from "@pj/format-kit";
import { DataType, type Field, Message, MessageHeader, type Schema, Type } from "apache-arrow";
import { Type as WireType } from "apache-arrow/fb/type";
import { Footer } from "apache-arrow/ipc/metadata/file";
import type { DictionaryBatch, RecordBatch } from "apache-arrow/ipc/metadata/message";

// apache-arrow believes every length in the metadata, so one damaged byte can keep it busy for minutes. Each piece is
// therefore walked first. Member numbers are those of Schema.fbs, Message.fbs and File.fbs.

/** One message of an IPC stream, without its body. */
export type IpcMessage = { readonly bodyLength: number } & (
  | { readonly kind: "schema"; readonly schema: Schema }
  | { readonly kind: "rows"; readonly batch: RecordBatch }
  | { readonly kind: "dictionary"; readonly batch: RecordBatch; readonly id: number; readonly isDelta: boolean }
);

/** The types that apache-arrow cannot decode, with the number of their buffers. */
const FOREIGN_BUFFERS = new Map([
  [WireType.RunEndEncoded, 0],
  [WireType.ListView, 3],
  [WireType.LargeListView, 3],
]);

/** Stands in for such a type, so that the other columns can be read. */
export class ForeignType extends DataType {
  readonly bufferCount: number;
  readonly #name: string;

  constructor(wireType: WireType, children: Field[]) {
    super(Type.NONE);
    this.bufferCount = FOREIGN_BUFFERS.get(wireType)!;
    this.#name = WireType[wireType];
    Object.defineProperty(this, "children", { value: children });
  }

  override toString(): string {
    return this.#name;
  }
}

export function decodeMessage(metadata: Uint8Array): IpcMessage {
  return checked(metadata, (bytes, flat) => {
    const header = flat.table(flat.root, 2);
    const headerType: MessageHeader = flat.byte(flat.root, 1);
    assertValid(header, "a message has no header");
    checkKeyValues(flat, flat.root, 4);
    const restoreTypes = headerType === MessageHeader.Schema ? checkSchema(flat, header) : undefined;
    if (!restoreTypes) checkBatch(flat, headerType === MessageHeader.DictionaryBatch ? flat.table(header, 1) : header);

    const message: Message = Message.decode(bytes);
    const { bodyLength } = message;
    assertValid(bodyLength >= 0, "a message has a negative length");
    const decoded: unknown = message.header();
    if (restoreTypes) return { kind: "schema", bodyLength, schema: restoreTypes(decoded as Schema) };
    if (headerType === MessageHeader.RecordBatch) return { kind: "rows", bodyLength, batch: decoded as RecordBatch };
    const { data, id, isDelta } = decoded as DictionaryBatch;
    return { kind: "dictionary", bodyLength, batch: data, id, isDelta };
  });
}

/** A file's schema, and the offsets of its messages, the dictionaries first. */
export function decodeFooter(metadata: Uint8Array): { schema: Schema; byteOffsets: number[] } {
  return checked(metadata, (bytes, flat) => {
    const restoreTypes = checkSchema(flat, flat.table(flat.root, 1));
    for (const blocks of [2, 3]) flat.vector(flat.root, blocks, 24);
    const footer = Footer.decode(bytes);
    const byteOffsets = [...footer.dictionaryBatches(), ...footer.recordBatches()].map(({ offset }) => offset);
    return { schema: restoreTypes(footer.schema), byteOffsets };
  });
}

function checked<T>(metadata: Uint8Array, decode: (bytes: Uint8Array, flat: Flatbuffer) => T): T {
  // A copy, since foreign types are overwritten in it.
  const bytes = new Uint8Array(metadata);
  try {
    return decode(bytes, new Flatbuffer(bytes));
  } catch (thrown) {
    if (thrown instanceof PjError) throw thrown;
    throw new PjError("corrupt", `its metadata cannot be decoded (${messageOf(thrown)})`);
  }
}

function checkBatch(flat: Flatbuffer, batch: number): void {
  for (const nodesOrBuffers of [1, 2]) flat.vector(batch, nodesOrBuffers, 16);
  flat.vector(batch, 4, 8);
}

function checkKeyValues(flat: Flatbuffer, table: number, member: number): void {
  for (const pair of flat.tables(table, member)) for (const text of [0, 1]) flat.vector(pair, text, 1);
}

/** Also disguises foreign types as structs. Gives the function that undoes this in the decoded schema. */
function checkSchema(flat: Flatbuffer, schema: number): (decoded: Schema) => Schema {
  if (flat.byte(schema, 0) !== 0) throw new PjError("unsupported", "it is big-endian; convert it with pyarrow first");
  checkKeyValues(flat, schema, 2);
  const restore = checkFields(flat, flat.tables(schema, 1), 1);
  return (decoded) => {
    restore(decoded.fields);
    return decoded;
  };
}

function checkFields(flat: Flatbuffer, fields: number[], depth: number): (decoded: readonly Field[]) => void {
  const restorers = fields.map((field) => {
    const wireType: WireType = flat.byte(field, 2);
    flat.vector(field, 0, 1);
    checkKeyValues(flat, field, 6);
    if (wireType === WireType.Timestamp) flat.vector(flat.table(field, 3), 1, 1);
    if (wireType === WireType.Union) flat.vector(flat.table(field, 3), 1, 4);
    if (FOREIGN_BUFFERS.has(wireType)) flat.view.setUint8(flat.member(field, 2), WireType.Struct_);
    const restoreChildren = checkFields(flat, flat.tables(field, 5, depth), depth + 1);
    return (decoded: Field): void => {
      const children = (decoded.type as DataType).children ?? [];
      restoreChildren(children);
      if (FOREIGN_BUFFERS.has(wireType)) Object.assign(decoded, { type: new ForeignType(wireType, children) });
    };
  });
  return (decoded) => {
    for (const [i, field] of decoded.entries()) restorers[i]!(field);
  };
}
