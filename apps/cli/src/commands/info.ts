import type { DataFlags } from "../flags/flag-groups.js";
import { summariseCatalogs } from "../output/catalog-summary.js";
import { printLines } from "../output/columns.js";
import { printJson } from "../output/json.js";
import { summaryLines } from "../output/summary-text.js";
import { type DatasetSummary, summarise } from "../output/summary.js";
import { withSession } from "../session/with-session.js";

/** `pj info`. */
export function run(inputs: string[], flags: DataFlags): Promise<number> {
  let described: DatasetSummary[] | undefined;
  return withSession(inputs, flags, {
    async insteadOfLoading(found, topics) {
      described = await summariseCatalogs(found, topics, flags);
      return described?.flatMap(({ name, warnings }) =>
        warnings.map((each) => ({ ...each, message: `${name}: ${each.message}` })),
      );
    },
    show(session) {
      const summaries = described ?? summarise(session);
      if (!flags.json)
        return printLines(summaries.flatMap((dataset, i) => (i > 0 ? [""] : []).concat(summaryLines(dataset))));
      const datasets = summaries.map((dataset) => ({
        ...dataset,
        topics: dataset.topics.map(({ name, rowCount, timeRange, rateHz, fields }) => ({
          name,
          rows: rowCount,
          tMin: timeRange?.min.toString(),
          tMax: timeRange?.max.toString(),
          rateHz,
          fields,
        })),
      }));
      printJson({ datasets });
    },
  });
}
