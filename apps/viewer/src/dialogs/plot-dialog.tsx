// The dialog for a plot's title, axes and series. Each change shows at once, and can be undone.
import { colorCss } from "@pj/charts";
import { LIGHT_THEME } from "@pj/charts/draw";
import { showSeries } from "@pj/charts/format";
import type { Axis, CurveStyle, Plot, SeriesPath } from "@pj/client";
import { seriesOf } from "@pj/client/layout";
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { KINDS } from "../cards/kinds.js";
import { Dialog, ValueField } from "../shell/controls.js";
import { hasSeveralRuns } from "../state/connection.js";
import { cards } from "../work/board.js";
import type { Card } from "../work/panes.js";
import { editPlot } from "../work/plots.js";

type AxisName = "left" | "right" | "bottom";

const AXES: Record<Plot["kind"], readonly AxisName[]> = {
  time: ["left", "right"],
  xy: ["left", "bottom"],
  spectrum: ["left", "bottom"],
  spectrogram: ["left"],
  histogram: ["left", "bottom"],
  image: [],
};
const AXIS_LABELS = { left: "Left axis", right: "Right axis", bottom: "Bottom axis" };
const STYLES = ["line", "steps", "dots"] as const;

/** The plot that the dialog is about. */
export const editedPlotId: Signal<number | undefined> = signal();

/** An empty field means that the number is found from the data. */
function NumberField({
  label,
  value,
  onNumber,
}: {
  label: string;
  value: number | undefined;
  onNumber: (value: number | undefined) => string | undefined | void;
}): VNode {
  const onText = (text: string): string | undefined =>
    text.trim() === "" || Number.isFinite(Number(text))
      ? (onNumber(text.trim() === "" ? undefined : Number(text)) ?? undefined)
      : `"${text}" is not a number`;
  return <ValueField label={label} look="wide" placeholder="auto" text={String(value ?? "")} onText={onText} />;
}

function AxisRow({ card, name }: { card: Card; name: AxisName }): VNode {
  const axis = (card as Partial<Record<AxisName, Axis>>)[name] ?? {};
  const label = AXIS_LABELS[name];
  const set = (change: Axis): string | undefined => {
    const { min, max, log } = { ...axis, ...change };
    if ((min ?? -Infinity) >= (max ?? Infinity)) return "the least value must be below the greatest";
    if (log && Math.min(min ?? 1, max ?? 1) <= 0) return "a log scale must lie above 0";
    editPlot(card, { [name]: { ...axis, ...change } });
    return undefined;
  };
  const ifAboveZero = (end: number | undefined): number | undefined => (end !== undefined && end > 0 ? end : undefined);
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        <NumberField label={`${label}: from`} value={axis.min} onNumber={(min) => set({ min })} />
      </td>
      <td>
        <NumberField label={`${label}: to`} value={axis.max} onNumber={(max) => set({ max })} />
      </td>
      <td>
        <ValueField
          label={`${label}: unit`}
          look="wide"
          placeholder="the series' own"
          text={axis.unit ?? ""}
          onText={(unit) => set({ unit: unit.trim() || undefined })}
        />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={`${label}: log scale`}
          checked={axis.log === true}
          onChange={() =>
            set(axis.log ? { log: undefined } : { log: true, min: ifAboveZero(axis.min), max: ifAboveZero(axis.max) })
          }
        />
      </td>
    </tr>
  );
}

interface CurveRowProps {
  readonly name: string;
  readonly looks: CurveStyle;
  readonly place: number;
  readonly kind: Plot["kind"];
  readonly onChange: (change: CurveStyle) => void;
}

function CurveRow({ name, looks, place, kind, onChange }: CurveRowProps): VNode {
  return (
    <li>
      <ValueField
        label={`Label of ${name}`}
        look="wide"
        placeholder={name}
        text={looks.label ?? ""}
        onText={(label) => onChange({ label: label.trim() || undefined })}
      />
      <span class="palette" role="radiogroup" aria-label={`Colour of ${name}`}>
        {LIGHT_THEME.series.map((_, color) => (
          <button
            key={color}
            type="button"
            role="radio"
            aria-label={`Colour ${color + 1}`}
            aria-checked={color === (looks.color ?? place)}
            style={{ color: colorCss(color) }}
            onClick={() => onChange({ color })}
          />
        ))}
      </span>
      {(kind === "time" || kind === "xy") && (
        <select
          aria-label={`Style of ${name}`}
          value={looks.style ?? ""}
          onChange={({ currentTarget: { value } }) => onChange({ style: STYLES.find((style) => style === value) })}
        >
          <option value="">Usual style</option>
          {STYLES.map((style) => (
            <option key={style}>{style}</option>
          ))}
        </select>
      )}
      {kind === "time" && (
        <select
          aria-label={`Axis of ${name}`}
          value={looks.axis ?? ""}
          onChange={({ currentTarget: { value } }) =>
            onChange({ axis: value === "left" || value === "right" ? value : undefined })
          }
        >
          <option value="">Axis by unit</option>
          <option value="left">Left axis</option>
          <option value="right">Right axis</option>
        </select>
      )}
    </li>
  );
}

function curveRows(card: Card): VNode[] {
  const nameOf = (series: SeriesPath): string =>
    typeof series === "string" ? series : showSeries(series, hasSeveralRuns.value);
  if (card.kind === "image") return [];
  if (card.kind === "xy")
    return card.pairs.map((pair, place) => (
      <CurveRow
        key={place}
        name={`${nameOf(pair.y)} against ${nameOf(pair.x)}`}
        looks={pair}
        place={place}
        kind="xy"
        onChange={(change) => editPlot(card, { pairs: card.pairs.with(place, { ...pair, ...change }) })}
      />
    ));
  return card.series.map((curve, place) => (
    <CurveRow
      key={place}
      name={nameOf(seriesOf(curve))}
      looks={curve}
      place={place}
      kind={card.kind}
      onChange={(change) => editPlot(card, { series: card.series.with(place, { ...curve, ...change }) })}
    />
  ));
}

function CountRow({
  card,
  label,
  option,
  least,
}: {
  card: Card;
  label: string;
  option: "segment" | "bins";
  least: number;
}): VNode {
  const onNumber = (count: number | undefined): string | void =>
    count === undefined || (Number.isInteger(count) && count >= least)
      ? editPlot(card, { [option]: count })
      : `write a whole number from ${least} up`;
  return (
    <label>
      <span>{label}</span>
      <NumberField label={label} value={(card as { segment?: number; bins?: number })[option]} onNumber={onNumber} />
    </label>
  );
}

export function PlotDialog(): VNode | null {
  const card = cards.value.find(({ id }) => id === editedPlotId.value);
  if (!card) return null;
  return (
    <Dialog title={KINDS[card.kind].label} kind="plot">
      <div class="form">
        <label>
          <span>Title</span>
          <ValueField
            label="Title"
            look="wide"
            text={card.title ?? ""}
            onText={(title) => editPlot(card, { title: title.trim() || undefined })}
          />
        </label>
        {(card.kind === "spectrum" || card.kind === "spectrogram") && (
          <CountRow card={card} label="Samples in a segment" option="segment" least={2} />
        )}
        {card.kind === "histogram" && <CountRow card={card} label="Bins" option="bins" least={1} />}
      </div>
      {card.kind !== "image" && (
        <table class="axes">
          <thead>
            <tr>
              {["", "From", "To", "Unit", "Log"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {AXES[card.kind].map((name) => (
              <AxisRow key={name} card={card} name={name} />
            ))}
          </tbody>
        </table>
      )}
      <ul class="curves">{curveRows(card)}</ul>
    </Dialog>
  );
}
