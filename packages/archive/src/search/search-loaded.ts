// Searches a dataset in memory, by the same evaluation as an archive's rows get.
import type { DataReader } from "@pj/datastore";
import { type LoadedRecording, rowGroupsOf } from "../loaded-recording.js";
import { bind, byTopic } from "./bind.js";
import { evaluate } from "./evaluate.js";
import { type Outcome, failureOf } from "./outcome.js";
import type { Query } from "./query.js";

/** Searches every row of a recording that is in memory. */
export async function searchLoaded(query: Query, loaded: LoadedRecording, reader: DataReader): Promise<Outcome> {
  const { name: recording, topics, metadata: known, warnings } = loaded;
  const candidates = topics.flatMap((of) => of.fields.map((field) => ({ topic: of.name, field, of })));
  const { series, metadata, missing, problem } = bind(query, candidates, (key) => known.get(key));
  if (missing.length > 0 || problem) return { recording, missing, failure: problem, warnings };
  const feeds = byTopic(query, series).map((named) => ({
    fields: named.map(({ path, field }) => ({ path, type: field.type })),
    batches: rowGroupsOf(
      reader,
      named[0]!.of,
      named.map(({ field }) => field),
    ),
  }));
  try {
    const found = await evaluate(
      query,
      { metadata, range: query.rangeFrom(loaded.usualRange?.min), span: loaded.usualRange },
      feeds,
    );
    return {
      recording,
      missing,
      intervals: found.intervals,
      unjudged: found.unjudged,
      warnings: [...warnings, ...found.warnings],
    };
  } catch (thrown) {
    return { recording, missing, failure: failureOf(thrown), warnings };
  }
}
