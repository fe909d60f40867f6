// The Statistics tab: a table of the plotted series.
import { colorCss, seriesKey, seriesRef } from "@pj/charts";
import { showBrief, showCount, showDifference, showNumber, showSeries, showValue } from "@pj/charts/format";
import type { VNode } from "preact";
import { hasSeveralRuns } from "../state/connection.js";
import { plotted } from "../state/plots.js";
import { cursor, mark, visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";

/** Each plotted series: its exact value at the cursor, and a summary of its finite samples in view. */
export function StatisticsPanel(): VNode {
  const series = [...plotted.value.values()].map(seriesRef);
  const times = [cursor.value, mark.value].filter((time) => time !== undefined);
  const readings = useQuery("valuesAt", { series, times });
  const summaries = useQuery(
    "statisticsOfEach",
    { series, range: visibleRange.value },
    { settleMs: 120, atLeastEveryMs: 1000 },
  );
  if (series.length === 0) return <p class="empty">Plot a series to see its statistics over the visible range.</p>;

  const [readingKeys, summaryKeys] = [readings, summaries].map(({ request }) => request?.series.map(seriesKey) ?? []);
  const hasMark = mark.value !== undefined;
  const headings = ["At cursor", ...(hasMark ? ["Δ"] : []), "Samples", "Min", "Max", "Mean", "Std dev", "RMS"];
  return (
    <table class="figures" aria-label="Statistics" aria-busy={summaries.isStale || readings.isStale}>
      <thead>
        <tr>
          <th>Series in view</th>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...plotted.value].map(([key, curve]) => {
          const [now, marked] = (readings.answer ?? []).map((row) => row[readingKeys!.indexOf(key)]);
          const summary = summaries.answer?.[summaryKeys!.indexOf(key)];
          const figures = summary
            ? [
                showCount(summary.count),
                showBrief(summary.min),
                showBrief(summary.max),
                showBrief(summary.mean),
                showNumber(summary.stddev),
                showBrief(summary.rms),
              ]
            : Array<undefined>(6).fill(undefined);
          const cells = [
            now ? showValue(now.value, now.type) : undefined,
            ...(hasMark ? [showDifference(marked, now)] : []),
            ...figures,
          ];
          return (
            <tr key={key}>
              <th scope="row">
                <i class="swatch" style={{ color: colorCss(curve.color ?? 0) }} />
                {showSeries(curve, hasSeveralRuns.value)}
              </th>
              {cells.map((cell, i) => (
                <td key={i}>{cell ?? "–"}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
