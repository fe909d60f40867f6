// Lets a format that writes a batch at a time also write a whole table.
import type { Table, TableWriter } from "@pj/base";

/** The bytes of a file that holds a table. The writer must be new, and made for the table's fields. */
export function* writeWholeTable(writer: TableWriter, table: Table): Generator<Uint8Array, void> {
  for (const batch of table.batches()) yield* writer.write(batch);
  yield* writer.finish();
}
