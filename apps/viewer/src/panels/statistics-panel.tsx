// The Statistics tab: a table of the plotted series.
import { colorCss, seriesKey, seriesRef } from "@pj/charts";
import {
  decimalsFor,
  showBrief,
  showDifference,
  showExactTime,
  showSeries,
  showTime,
  showValue,
  unitOf,
} from "@pj/charts/format";
import type { Reading } from "@pj/client";
import { signal } from "@preact/signals";
import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { PathField } from "../editor/path-field.js";
import { Button } from "../shell/controls.js";
import { hasSeveralRuns } from "../state/connection.js";
import { attempt, notify } from "../state/notices.js";
import { betweenCursors, cursor, visibleRange } from "../state/timeline.js";
import { useAnswer, useQuery } from "../state/use-query.js";
import { plotted } from "../work/plotted.js";
import { type Cell, cellsOf, headingsOf, summarise, tabSeparated } from "./statistics-table.js";

const PERCENTILES = [1, 50, 95, 99];
/** A narrower window has no room for all the digits of the value at the cursor. */
const WIDE_PX = 1280;

const groupPath = signal("");
const hasPercentiles = signal(false);

const plain = (text: string | undefined): Cell | undefined =>
  text === undefined ? undefined : { brief: text, exact: text };

/** The value at the cursor, the time of its sample, and the change from the earlier cursor to the later. */
function readingCells(
  [now, earlier, later]: readonly (Reading | null | undefined)[],
  hasTwo: boolean,
): (Cell | undefined)[] {
  const time = now ? showExactTime(now.time) : undefined;
  const value = now ? showValue(now.value, now.type) : undefined;
  const change = showDifference(earlier, later);
  const [from, to] = [earlier?.value, later?.value];
  const exact = typeof from === "number" && typeof to === "number" ? String(to - from) : change;
  return [
    value === undefined ? undefined : { brief: innerWidth < WIDE_PX ? showBrief(now!.value) : value, exact: value },
    time === undefined ? undefined : { brief: time.replace(/^\S+ /, ""), exact: time },
    ...(hasTwo ? [change === undefined ? undefined : { brief: change, exact: exact! }] : []),
  ];
}

/** Each plotted series: its exact value at the cursor, and a summary of its finite samples between the cursors or in view. */
export function StatisticsPanel(): VNode {
  const series = [...plotted.value.values()].map(seriesRef);
  const between = betweenCursors.value;
  const percentiles = hasPercentiles.value ? PERCENTILES : [];
  const readings = useQuery("valuesAt", {
    series,
    times: [cursor.value, ...(between ? [between.min, between.max] : [])],
  });
  const summaries = useAnswer(
    summarise,
    { series, range: between ?? visibleRange.value, percentiles, by: groupPath.value.trim() },
    { settleMs: 120, atLeastEveryMs: 1000 },
  );
  if (series.length === 0)
    return <p class="empty">Plot a series to see its statistics, in view or between two cursors.</p>;

  // The heading and the columns are those of the answer on show, which may lag behind the request.
  const { range = visibleRange.value, by = "" } = summaries.request ?? {};
  const readKeys = readings.request?.series.map(seriesKey) ?? [];
  const headings = [
    ...(by ? [by] : ["At cursor", "Sampled at", ...(between ? ["Δ"] : [])]),
    ...headingsOf(percentiles),
  ];
  const rows = [...plotted.value].flatMap(([key, curve]) => {
    const entries = summaries.answer?.get(key) ?? [];
    const read = readingCells(readings.answer?.map((row) => row[readKeys.indexOf(key)]) ?? [], between !== undefined);
    return (by ? entries : [entries[0]]).map((summary) => ({
      curve,
      name: showSeries(curve, hasSeveralRuns.value),
      cells: [...(by ? [plain(summary?.by?.toString())] : read), ...cellsOf(summary, percentiles)],
    }));
  });
  const copy = async (): Promise<void> => {
    const ends = [range.min, range.max].map(showExactTime);
    const lines = rows.map(({ name, cells }) => [name, ...ends, ...cells.map((cell) => cell?.exact ?? "")]);
    if (!navigator.clipboard) throw new Error("The browser lets only a page on localhost or HTTPS copy.");
    await navigator.clipboard.writeText(tabSeparated([["Series", "From", "To", ...headings], ...lines]));
    notify("The statistics are on the clipboard, with all their digits.");
  };
  const [from, to] = [range.min, range.max].map((time) => showTime(time, decimalsFor(range)));
  const isStale = summaries.isStale || readings.isStale;
  return (
    <>
      <div class="panel-controls">
        <span class="scope" title={`${from} to ${to} ${unitOf(range.max)}`}>
          <b>{between ? "Between the cursors" : "In view"}</b> {from} to {to} {unitOf(range.max)}
        </span>
        <PathField
          label="Group by"
          placeholder="Group by, such as a mode"
          path={groupPath.value}
          onPath={(path) => (groupPath.value = path)}
        />
        <label class="check">
          <input
            type="checkbox"
            checked={hasPercentiles.value}
            onChange={() => (hasPercentiles.value = !hasPercentiles.value)}
          />{" "}
          Percentiles
        </label>
        <Button
          label="Copy"
          hint="Copy the table, with all digits"
          icon={Copy}
          look="quiet"
          onClick={() => attempt(copy())}
        />
      </div>
      <table class="figures statistics" aria-label="Statistics" aria-busy={isStale}>
        <thead>
          <tr>
            {["Series", ...headings].map((heading, i) => (
              <th key={i}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ curve, name, cells }, row) => (
            <tr key={row}>
              <th scope="row" title={name}>
                <div>
                  <i class="swatch" style={{ color: colorCss(curve.color ?? 0) }} />
                  <span>
                    <bdi>{name}</bdi>
                  </span>
                </div>
              </th>
              {cells.map((cell, i) => (
                <td key={i} title={cell?.exact}>
                  {cell?.brief ?? "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {summaries.error && <p class="empty">{summaries.error.message}</p>}
    </>
  );
}
