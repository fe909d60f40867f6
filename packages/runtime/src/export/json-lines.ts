// Writes rows as JSON Lines, the one format that keeps topics apart and so is not made from a `Table`.
import { type FieldSpec, jsonText, type Value } from "@pj/base";
import type { SparseRow } from "./rows.js";

const PIECE_LENGTH = 1 << 16;

/** What a line says of where its row comes from. */
export interface LineSource {
  readonly dataset?: { readonly name: string };
  readonly topic: string;
  readonly fields: readonly FieldSpec[];
}

/** A row's values that are not null, as a JSON object. `keys` are the quoted paths of its source's fields. */
export function jsonObject(
  keys: readonly string[],
  { values, places }: Pick<SparseRow, "values" | "places">,
  textOf: (value: Value) => string = jsonText,
): string {
  let members = "";
  for (const [i, value] of values.entries())
    if (value !== null) members += `${members && ","}${keys[places?.[i] ?? i]}:${textOf(value)}`;
  return `{${members}}`;
}

/** A line of JSON for each row, without its nulls. `namesDatasets` adds the dataset's name to each. */
export async function* jsonLines(
  rows: Iterable<SparseRow<LineSource>>,
  namesDatasets: boolean,
): AsyncGenerator<Uint8Array, void> {
  const encoder = new TextEncoder();
  const quoted = new Map<LineSource, { head: string; keys: string[] }>();
  let piece = "";
  for (const row of rows) {
    const { source } = row;
    let names = quoted.get(source);
    if (!names) {
      const dataset = namesDatasets ? `"dataset":${jsonText(source.dataset!.name)},` : "";
      names = {
        head: `${dataset}"topic":${jsonText(source.topic)}`,
        keys: source.fields.map(({ path }) => jsonText(path)),
      };
      quoted.set(source, names);
    }
    piece += `{"time":"${row.time}",${names.head},"fields":${jsonObject(names.keys, row)}}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield encoder.encode(piece);
    piece = "";
  }
  yield encoder.encode(piece);
}
