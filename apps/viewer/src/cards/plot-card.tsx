// A plot on the board: the element for its kind, tied to the page's state.
import { type ChartEvents, elementOf, type PlotSeries } from "@pj/charts";
import type { Curve, SeriesRef } from "@pj/client";
import { computed } from "@preact/signals";
import { type ComponentChild, h } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { client } from "../state/connection.js";
import { timeline } from "../state/timeline.js";
import { cards } from "../work/board.js";
import { timeMarks } from "../work/marks.js";
import type { Card } from "../work/panes.js";
import type { Pictured } from "../work/pictures.js";
import { activate, activeCard, editPlot } from "../work/plots.js";
import { withSeries } from "../work/plotted.js";
import { CardActions } from "./card-actions.js";
import { ColorChoice } from "./color-choice.js";
import { KINDS } from "./kinds.js";

/** Preact would clear a property that is no longer given with an empty string. */
const UNSET = Object.fromEntries(
  ["left", "right", "bottom", "decibels", "segment", "bins", "colorBy", "equalScales"].map((name) => [name, undefined]),
);

const markedId = computed(() =>
  cards.value.filter(({ kind }) => kind === "time").length > 1 ? activeCard.value?.id : undefined,
);

/** What the user has changed in the element goes into the card. Series that were dropped get their colours. */
function takeChange(card: Card, { series, ...rest }: ChartEvents["pj-change"]["detail"]): void {
  if (!series || !("series" in card)) return editPlot(card, rest, rest.pairs === undefined);
  const isDropped = (_: PlotSeries, place: number): boolean => place >= card.series.length;
  const kept = series.filter((each, place) => !isDropped(each, place)) as Curve[];
  editPlot(card, { ...rest, series: withSeries(kept, series.filter(isDropped) as SeriesRef[]) });
}

/** The time plot that was last touched is the active one, which the list adds to. */
export function PlotCard({ id }: { id: number }): ComponentChild {
  const element = useRef<Pictured>(null);
  const card = useMemo(() => computed(() => cards.value.find((each) => each.id === id)), []).value;
  if (!card) return null;
  const { id: _id, ...plot } = card;
  const { tag, properties } = elementOf(plot);
  const onTouch = (): unknown => card.kind === "time" && activate(id);
  return h<Record<string, unknown>>(
    tag,
    {
      ...UNSET,
      ...properties,
      ...((card.kind === "time" || card.kind === "spectrogram") && { notes: timeMarks.value }),
      ref: element,
      class: markedId.value === id ? "card active" : "card",
      role: "region",
      "aria-label": KINDS[card.kind].label,
      client: client.value,
      timeline,
      editable: true,
      "onpj-change": ({ detail }: ChartEvents["pj-change"]) => takeChange(card, detail),
      onPointerDown: onTouch,
      onFocusIn: onTouch,
    },
    <CardActions card={card} element={element} />,
    card.kind === "xy" && <ColorChoice card={card} />,
  );
}
