import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../shell/controls.js";
import { activate, activeCard, type Card, cards, plotSeries, removePlot } from "../state/plots.js";
import { useDropTarget } from "./series-drag.js";

interface CardFrameProps {
  readonly card: Card;
  readonly label: string;
  readonly legend: ComponentChildren;
  readonly actions?: ComponentChildren;
  /** Set while what is drawn is not yet what was asked for. */
  readonly isStale: boolean;
  /** Shown over the body, in place of data. */
  readonly message?: string | undefined;
  /** A height of its own, in place of a share of the column. */
  readonly bodyPx?: number | undefined;
  readonly children: ComponentChildren;
}

/** What all plots have: a legend, some buttons, and a body that takes dropped series. */
export function CardFrame({ card, label, legend, actions, isStale, message, bodyPx, children }: CardFrameProps): VNode {
  const dropTarget = useDropTarget((refs) => plotSeries(refs, card));
  const isActive = activeCard.value?.id === card.id && cards.value.filter(({ kind }) => kind === "time").length > 1;
  return (
    <section
      class={`card ${card.kind}${isActive ? " active" : ""}${bodyPx ? " compact" : ""}`}
      aria-label={label}
      aria-busy={isStale}
      onPointerDown={() => card.kind === "time" && activate(card.id)}
      onFocusIn={() => card.kind === "time" && activate(card.id)}
      {...(card.kind === "image" ? {} : dropTarget)}
    >
      <header>
        <div class="legend">{legend}</div>
        <div class="card-actions">
          {actions}
          <Button label="Close plot" icon={X} look="icon" onClick={() => removePlot(card)} />
        </div>
      </header>
      <div class="card-body" style={{ height: bodyPx ? `${bodyPx}px` : "" }}>
        {children}
        {message && <p class="card-message">{message}</p>}
      </div>
    </section>
  );
}
