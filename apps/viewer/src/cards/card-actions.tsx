// The buttons in a plot's corner, and its menu.
import type { Curve, Plot } from "@pj/client";
import {
  ArrowLeftRight,
  Columns2,
  Ellipsis,
  GripVertical,
  PanelTop,
  Rows2,
  Scaling,
  Settings2,
  UnfoldVertical,
  X,
} from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { editedPlotId } from "../dialogs/plot-dialog.js";
import { Button } from "../shell/controls.js";
import { Menu, type MenuItem } from "../shell/menu.js";
import { openDialog } from "../state/open-views.js";
import { tabPlace, tabs } from "../work/board.js";
import type { Card, Side } from "../work/panes.js";
import { type Pictured, pictureItems } from "../work/pictures.js";
import { addPlot, editPlot, movePlotToTab, plotOf, removePlot } from "../work/plots.js";
import { isNumeric } from "../work/plotted.js";
import { KINDS, pairsOf } from "./kinds.js";
import { startPlotDrag } from "./plot-drag.js";

const AXES = ["left", "right", "bottom"] as const;

/** The other plots that can be made of a plot's numeric series. */
function otherKinds(card: Card): MenuItem[] {
  const shown = "series" in card ? card.series.filter((curve) => !curve.hidden && isNumeric(curve)) : [];
  const series = shown.map(({ axis: _axis, style: _style, ...curve }): Curve => curve);
  const plots: Plot[] = [
    ...(series.length > 1 ? [{ kind: "xy", pairs: pairsOf(series) } as const] : []),
    ...(["spectrum", "spectrogram", "histogram", "time"] as const).map((kind) => ({ kind, series })),
  ];
  return plots
    .filter(({ kind }) => kind !== card.kind && series.length > 0)
    .map((plot) => ({ ...KINDS[plot.kind], run: () => addPlot(plot) }));
}

function menuOf(card: Card, element: RefObject<Pictured | null>): MenuItem[][] {
  const split = (side: Side) => (): void => addPlot(plotOf([]), { side, besideId: card.id });
  const toTabs = tabs.value.map(({ name }, place) => ({
    label: `Move to ${name}`,
    icon: PanelTop,
    run: () => movePlotToTab(card, place),
  }));
  const edit = (): void => {
    editedPlotId.value = card.id;
    openDialog.value = "plot";
  };
  return [
    [{ label: "Title, axes and series…", icon: Settings2, run: edit }],
    otherKinds(card),
    [
      { label: "Split right", icon: Columns2, run: split("right") },
      { label: "Split below", icon: Rows2, run: split("bottom") },
      ...toTabs.toSpliced(tabPlace.value, 1),
    ],
    pictureItems(card.title ?? card.kind, () => element.current!),
  ];
}

/** Shown while an axis is held at some ends. */
function FitButton({ card }: { card: Card }): VNode | null {
  const axes = card as Partial<Record<(typeof AXES)[number], Card<Extract<Plot, { kind: "time" }>>["left"]>>;
  const held = AXES.filter((name) => (axes[name]?.min ?? axes[name]?.max) !== undefined);
  const freed = Object.fromEntries(held.map((name) => [name, { ...axes[name], min: undefined, max: undefined }]));
  return held.length > 0 ? (
    <Button label="Fit values" icon={UnfoldVertical} look="icon" isPressed onClick={() => editPlot(card, freed)} />
  ) : null;
}

/** A kind's own switches, and then what every plot has. */
export function CardActions({ card, element }: { card: Card; element: RefObject<Pictured | null> }): VNode {
  return (
    <div class="card-actions" slot="actions">
      <FitButton card={card} />
      {card.kind === "spectrum" && (
        <Button
          label="dB"
          hint="Show decibels"
          look="quiet"
          isPressed={card.decibels === true}
          onClick={() => editPlot(card, { decibels: !card.decibels })}
        />
      )}
      {card.kind === "xy" && (
        <>
          <Button
            label="Equal scales"
            icon={Scaling}
            look="icon"
            isPressed={card.equalScales === true}
            onClick={() => editPlot(card, { equalScales: !card.equalScales })}
          />
          <Button
            label="Swap x and y"
            icon={ArrowLeftRight}
            look="icon"
            onClick={() =>
              editPlot(card, {
                pairs: card.pairs.map((pair) => ({ ...pair, x: pair.y, y: pair.x })),
                left: card.bottom,
                bottom: card.left,
              })
            }
          />
        </>
      )}
      <span
        class="button icon grip"
        title="Drag to move the plot"
        draggable
        onDragStart={(event) => startPlotDrag(event, card)}
      >
        <GripVertical size={15} aria-hidden />
      </span>
      <Menu label="Plot menu" icon={Ellipsis} groups={() => menuOf(card, element)} />
      <Button label="Close plot" icon={X} look="icon" onClick={() => removePlot(card)} />
    </div>
  );
}
