import { unwrap } from "@pj/base";
import type { GlobFilter } from "@pj/runtime/internal/glob-filter";
import type { FoundRecording } from "@pj/standard/node";
import type { DataFlags } from "../flags/flag-groups.js";
import { type DatasetSummary, rateOf } from "./summary.js";

const FLAGS_THAT_NEED_ROWS = ["series", "from", "to", "derive", "script", "align", "offset", "merge"] as const;

/** Describes archived recordings from their catalogs alone. Gives nothing if any is not, or if a flag needs rows. */
export async function summariseCatalogs(
  found: readonly FoundRecording[],
  topics: GlobFilter | undefined,
  flags: DataFlags,
): Promise<DatasetSummary[] | undefined> {
  if (FLAGS_THAT_NEED_ROWS.some((flag) => flags[flag] !== undefined) || !found.every(({ archived }) => archived))
    return undefined;
  const summaries: DatasetSummary[] = [];
  for (const { name, archived } of found) {
    const described = unwrap(await archived!.recording.describe((topic) => topics?.matches(topic) ?? true));
    summaries.push({
      name,
      ...described,
      isArchived: true,
      metadata: Object.fromEntries(described.metadata),
      topics: described.topics.map((topic) => ({ ...topic, rateHz: rateOf(topic.rowCount, topic.timeRange) })),
      objectTopics: [],
    });
  }
  return summaries;
}
