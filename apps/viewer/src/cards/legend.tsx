import type { SpectrumPlot, TimePlot, XyPlot } from "@pj/viewer-backend/protocol";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { showBrief, showDifference, showSeries, showValue } from "../format/values.js";
import { seriesCss } from "../plot/colors.js";
import { Button } from "../shell/controls.js";
import { hasSeveralRuns } from "../state/connection.js";
import { type Card, editPlot, keyOf, refOf } from "../state/plots.js";
import { cursor, mark } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { dragSource } from "./series-drag.js";

interface LegendProps {
  readonly card: Card<TimePlot | XyPlot | SpectrumPlot>;
  /** The keys of series that are not loaded. */
  readonly missing?: ReadonlySet<string>;
  /** Text to show after a series, by its key. */
  readonly notes?: ReadonlyMap<string, string>;
}

/** A plot's series. In a time plot they have their values at the cursor, and their change since the second cursor. */
export function Legend({ card, missing, notes }: LegendProps): VNode {
  const { series, kind } = card;
  const asked = kind === "time" && {
    series: series.map(refOf),
    times: [cursor.value, mark.value].filter((time) => time !== undefined),
  };
  const { request, answer: [now, marked] = [] } = useQuery("values", asked || undefined);
  const answered = request?.series.map(keyOf) ?? [];
  return (
    <>
      {series.map((curve, i) => {
        const key = keyOf(curve);
        const name = showSeries(curve, hasSeveralRuns.value);
        const reading = now?.[answered.indexOf(key)];
        const difference = showDifference(marked?.[answered.indexOf(key)], reading);
        const { color } = series[kind === "xy" ? i - (i % 2) : i]!;
        const toggle = (): void => {
          if (kind !== "xy")
            editPlot(card, { series: series.with(i, { ...curve, hidden: curve.hidden ? undefined : true }) });
        };
        return (
          <div
            key={key}
            class={`chip${curve.hidden ? " hidden" : ""}`}
            role="group"
            aria-label={name}
            {...dragSource(() => [curve])}
          >
            <button type="button" class="chip-name" title={name} aria-pressed={!curve.hidden} onClick={toggle}>
              {kind === "xy" ? (
                <b style={{ color: seriesCss(color) }}>{i % 2 === 0 ? "x" : "y"}</b>
              ) : (
                <i
                  class={typeof reading?.value === "string" ? "swatch lane" : "swatch"}
                  style={{ color: seriesCss(color) }}
                />
              )}
              <span>{name}</span>
            </button>
            {missing?.has(key) ? (
              <span class="chip-missing">not loaded</span>
            ) : (
              kind === "time" && (
                <output aria-live="off" title={reading ? showValue(reading.value, reading.type) : "No sample yet"}>
                  {reading ? showBrief(reading.value) : "–"}
                </output>
              )
            )}
            {difference && <span class="difference">Δ {difference}</span>}
            {notes?.has(key) && <span class="note">{notes.get(key)}</span>}
            <Button
              label={`Remove ${name}`}
              icon={X}
              look="icon"
              onClick={() => editPlot(card, { series: series.toSpliced(i, 1) })}
            />
          </div>
        );
      })}
    </>
  );
}
