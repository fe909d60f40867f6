import type { DataFlags } from "../flags/flag-groups.js";
import { printLines } from "../output/columns.js";
import { printJson } from "../output/json.js";
import { summaryLines } from "../output/summary-text.js";
import { summarise } from "../output/summary.js";
import { withSession } from "../session/with-session.js";

/** `pj info`. */
export function run(inputs: string[], flags: DataFlags): Promise<number> {
  return withSession(inputs, flags, {
    show(session) {
      const summaries = summarise(session);
      if (!flags.json)
        return printLines(summaries.flatMap((dataset, i) => (i > 0 ? [""] : []).concat(summaryLines(dataset))));
      const datasets = summaries.map((dataset) => ({
        ...dataset,
        topics: dataset.topics.map((topic) => ({
          ...topic,
          tMin: topic.tMin?.toString(),
          tMax: topic.tMax?.toString(),
        })),
      }));
      printJson({ datasets });
    },
  });
}
