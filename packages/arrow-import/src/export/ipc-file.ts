// Writes a table as an Arrow IPC file, a record batch at a time.
import type { FieldSpec, TableWriter } from "@pj/base";
import { joinValues } from "@pj/format-kit/flatten";
import { AsyncByteQueue, Message, RecordBatchFileWriter, type Schema } from "apache-arrow";
import { recordBatchOf, schemaOf } from "./to-arrow.js";

/** Buffers below this size are joined, so that a wide table does not become a write for each. */
const SMALL_BYTES = 1 << 16;
const MOST_JOINED = 256;

class FileWriter extends RecordBatchFileWriter {
  // The format wants the schema at the start as well as in the footer. With it, a file that is cut off can be read.
  protected override _writeSchema(schema: Schema): this {
    return super._writeSchema(schema)._writeMessage(Message.from(schema));
  }
}

class Pieces extends AsyncByteQueue {
  readonly #written: Uint8Array[] = [];

  override write(bytes: Uint8Array): void {
    this.#written.push(bytes);
  }

  *take(): Generator<Uint8Array, void> {
    let small: Uint8Array[] = [];
    for (const bytes of this.#written.splice(0)) {
      if (bytes.length < SMALL_BYTES) small.push(bytes);
      if (bytes.length < SMALL_BYTES && small.length < MOST_JOINED) continue;
      if (small.length > 0) yield joinValues("uint8", small) as Uint8Array;
      small = [];
      if (bytes.length >= SMALL_BYTES) yield bytes;
    }
    if (small.length > 0) yield joinValues("uint8", small) as Uint8Array;
  }
}

export function createIpcWriter(fields: readonly FieldSpec[]): TableWriter {
  const schema = schemaOf(fields);
  const pieces = new Pieces();
  const writer = new FileWriter().reset(pieces, schema);
  return {
    write(batch) {
      if (batch.times.length > 0) writer.write(recordBatchOf(schema, batch));
      return pieces.take();
    },
    finish() {
      writer.finish();
      return pieces.take();
    },
  };
}
