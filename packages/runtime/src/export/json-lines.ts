// Writes rows as JSON Lines, the one format that keeps topics apart and so is not made from a `Table`.
import { jsonText } from "@pj/base";
import type { RowSource, SparseRow } from "./rows.js";

const PIECE_LENGTH = 1 << 16;

/** A line of JSON for each row, without its nulls. `namesDatasets` adds the dataset's name to each. */
export async function* jsonLines(rows: Iterable<SparseRow>, namesDatasets: boolean): AsyncGenerator<Uint8Array, void> {
  const encoder = new TextEncoder();
  const quoted = new Map<RowSource, { head: string; keys: string[] }>();
  let piece = "";
  for (const { source, time, values, places } of rows) {
    let names = quoted.get(source);
    if (!names) {
      const dataset = namesDatasets ? `"dataset":${jsonText(source.dataset.name)},` : "";
      names = {
        head: `${dataset}"topic":${jsonText(source.topic)}`,
        keys: source.fields.map(({ path }) => jsonText(path)),
      };
      quoted.set(source, names);
    }
    let fields = "";
    for (const [i, value] of values.entries())
      if (value !== null) fields += `${fields && ","}${names.keys[places?.[i] ?? i]}:${jsonText(value)}`;
    piece += `{"time":"${time}",${names.head},"fields":{${fields}}}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield encoder.encode(piece);
    piece = "";
  }
  yield encoder.encode(piece);
}
