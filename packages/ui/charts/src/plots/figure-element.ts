// <pj-figure>: draws a figure that the page has made itself, such as the preview of a derived series.
import { type CSSResultGroup, LitElement, type PropertyDeclarations, type TemplateResult } from "lit";
import { canvasStyles, FigureCanvas } from "../canvas/figure-canvas.js";
import type { Figure } from "../draw/figure.js";
import { baseStyles } from "../elements/styles.js";

/** Axes and a figure in the page's theme, with no client, legend or gestures. */
export class FigureElement extends LitElement {
  static override properties: PropertyDeclarations = { figure: { attribute: false } };
  static override styles: CSSResultGroup = [baseStyles, canvasStyles];

  /** What to draw. */
  declare figure: Figure | undefined;

  readonly #canvas = new FigureCanvas(this, () => this.figure);

  /** @internal */
  protected override render(): TemplateResult {
    this.#canvas.redrawFor([this.figure]);
    this.#canvas.alignWith(this, this.figure?.right !== undefined);
    return this.#canvas.render();
  }
}
