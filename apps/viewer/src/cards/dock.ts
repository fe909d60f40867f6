// Lays a tab's panes out with Dockview, which also resizes them and shows where a dragged plot will land. The tab stays the
// one truth: Dockview is given it after each change, and what the user does there comes back as an edit.
import type { Pane, Split } from "@pj/client";
import { sharesOf } from "@pj/client/layout";
import { createDockview, type DockviewApi, Orientation, type Position, type SerializedDockview } from "dockview";
import type { Card } from "../work/panes.js";

type Node = SerializedDockview["grid"]["root"];

/** What a dock needs of its page. */
export interface DockHost {
  /** Fills an element with a plot, and gives what empties it again. */
  mount(id: number, element: HTMLElement): () => void;
  /** Whether a drag is one that the dock takes. */
  accepts(event: DragEvent, position: Position): boolean;
  /** With no plot, the drop is on an edge of the whole. */
  onDrop(event: DragEvent, position: Position, besideId: number | undefined): void;
  onResize(): void;
}

const GAP_PX = 6;
const SMALLEST = { minimumWidth: 140, minimumHeight: 120 };

const idOf = (pane: Pane): string => String((pane as Card).id);
const shapeOf = (pane: Pane): unknown =>
  "panes" in pane ? [pane.kind, sharesOf(pane), pane.panes.map(shapeOf)] : idOf(pane);

/** The height below which some plot of a pane would be too low to read. */
function leastHeightOf(pane: Pane): number {
  if (!("panes" in pane)) return SMALLEST.minimumHeight + GAP_PX;
  const heights = pane.panes.map(leastHeightOf);
  return pane.kind === "row" ? Math.max(...heights) : heights.reduce((sum, height) => sum + height, 0);
}

/** A pane with its length along the split that holds it, and across. */
function nodeOf(pane: Pane, size: number, across: number): Node {
  if (!("panes" in pane))
    return { type: "leaf", size, data: { id: idOf(pane), views: [idOf(pane)], hideHeader: true } };
  const shares = sharesOf(pane);
  return { type: "branch", size, data: pane.panes.map((inner, i) => nodeOf(inner, shares[i]! * across, size)) };
}

/** A split with the sizes that the grid gives its panes, as percentages. */
function withSizes<S extends Split>(split: S, node: Node): S {
  const nodes = node.data as Node[];
  const total = nodes.reduce((sum, { size = 0 }) => sum + size, 0);
  const panes = split.panes.map((pane, i) => ({
    ...("panes" in pane ? withSizes(pane, nodes[i]!) : pane),
    size: Math.round((1000 * nodes[i]!.size!) / total) / 10,
  }));
  return { ...split, panes };
}

/** The plots of one tab at a time. */
export class Dock {
  readonly #api: DockviewApi;
  readonly #element: HTMLElement;
  #shape = "";

  constructor(element: HTMLElement, host: DockHost) {
    this.#element = element;
    this.#api = createDockview(element, {
      theme: { name: "pj", className: "dock-theme", gap: GAP_PX },
      hideBorders: true,
      disableFloatingGroups: true,
      announcements: false,
      createComponent({ id }) {
        const holder = Object.assign(document.createElement("div"), { className: "pane" });
        return { element: holder, init() {}, dispose: host.mount(Number(id), holder) };
      },
    });
    // With no announcements, these would stay on the page as empty alerts.
    for (const region of element.querySelectorAll("[aria-live]")) region.remove();
    this.#api.onUnhandledDragOver(
      (event) => host.accepts(event.nativeEvent as DragEvent, event.position) && event.accept(),
    );
    this.#api.onDidDrop(({ nativeEvent, position, group }) =>
      host.onDrop(nativeEvent as DragEvent, position, group && Number(group.id)),
    );
    // Dockview tells of every change of size alike, those of the window too.
    element.addEventListener("pointerdown", ({ target }) => {
      if (!(target as Element).closest(".dv-sash")) return;
      const before = JSON.stringify(this.#api.toJSON().grid);
      const onEnd = (): unknown => JSON.stringify(this.#api.toJSON().grid) !== before && host.onResize();
      addEventListener("pointerup", onEnd, { once: true });
    });
  }

  /** Shows a tab with at least one plot. Plots that were on show keep their elements. */
  show(tab: Split, ids: readonly number[]): void {
    const shape = JSON.stringify(shapeOf(tab));
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#element.style.minHeight = `${leastHeightOf(tab) - GAP_PX}px`;
    const added = ids.filter((id) => !this.#api.getPanel(String(id)));
    const { clientWidth: width, clientHeight: height } = this.#element;
    const isRow = tab.kind === "row";
    const root = isRow ? nodeOf(tab, height, width) : nodeOf(tab, width, height);
    const panels = Object.fromEntries(ids.map((id) => [id, { id: String(id), contentComponent: "plot", ...SMALLEST }]));
    this.#api.layout(width, height);
    this.#api.fromJSON(
      { grid: { root, width, height, orientation: isRow ? Orientation.HORIZONTAL : Orientation.VERTICAL }, panels },
      { reuseExistingPanels: true },
    );
    // Each pane holds one plot and no tabs, and the plot names itself.
    for (const holder of this.#element.querySelectorAll(".dv-groupview, .dv-content-container"))
      holder.role = holder.ariaLabel = null;
    if (added.length === 1) this.#api.getPanel(String(added[0]))!.group.element.scrollIntoView({ block: "nearest" });
  }

  /** The tab on show, with the sizes that the user has given its panes. */
  measure<S extends Split>(tab: S): S {
    const measured = withSizes(tab, this.#api.toJSON().grid.root);
    this.#shape = JSON.stringify(shapeOf(measured));
    return measured;
  }

  dispose(): void {
    this.#api.dispose();
  }
}
