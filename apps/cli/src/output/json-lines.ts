import type { RowSource, TopicRow } from "@pj/runtime";
import { jsonText } from "./json.js";

const PIECE_LENGTH = 1 << 16;

/** A line of JSON for each row, without its nulls. `namesDatasets` adds the dataset's name to each. */
export function* jsonLines(rows: Iterable<TopicRow>, namesDatasets: boolean): Generator<string, void> {
  const quoted = new Map<RowSource, { head: string; keys: string[] }>();
  let piece = "";
  for (const { source, time, values } of rows) {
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
      if (value !== null) fields += `${fields && ","}${names.keys[i]}:${jsonText(value)}`;
    piece += `{"time":"${time}",${names.head},"fields":{${fields}}}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
