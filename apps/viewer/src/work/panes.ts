// Edits the tree of panes in a tab. No split is left empty, with one pane, or inside another of its direction.
import type { Pane, Plot, Split } from "@pj/client";

/** A plot on the page. Its id stays while it is edited or moved. */
export type Card<P extends Plot = Plot> = P & { readonly id: number };

/** A side of a plot, or of a tab. */
export type Side = "left" | "right" | "top" | "bottom";

const sizeOf = ({ size = 1 }: Pane): number => size;
const totalOf = (panes: readonly Pane[]): number => panes.reduce((sum, pane) => sum + sizeOf(pane), 0);
const isCard = (pane: Pane, id: number): boolean => "id" in pane && pane.id === id;

/** The panes that stand for one in a split of some direction. */
function flattened(pane: Pane, direction: Split["kind"]): Pane[] {
  if (!("panes" in pane)) return [pane];
  const inner = pane.panes.flatMap((each) => flattened(each, pane.kind));
  const [only] = inner;
  if (only && inner.length === 1) return flattened({ ...only, size: pane.size }, direction);
  if (only && pane.kind !== direction) return [{ ...pane, panes: inner }];
  return inner.map((each) => ({ ...each, size: (sizeOf(pane) * sizeOf(each)) / totalOf(inner) }));
}

/** The same arrangement with no needless split. */
export function tidied<S extends Split>(split: S): S {
  const panes = split.panes.flatMap((pane) => flattened(pane, split.kind));
  const [only] = panes;
  return only && "panes" in only && panes.length === 1
    ? { ...split, kind: only.kind, panes: only.panes }
    : { ...split, panes };
}

/** A split in which the one that holds a plot has been changed. */
function aroundCard<S extends Split>(split: S, id: number, change: (holder: Split, place: number) => Pane[]): S {
  const place = split.panes.findIndex((pane) => isCard(pane, id));
  if (place >= 0) return { ...split, panes: change(split, place) };
  return { ...split, panes: split.panes.map((pane) => ("panes" in pane ? aroundCard(pane, id, change) : pane)) };
}

/** A tab without one of its plots. */
export function withoutCard<S extends Split>(tab: S, id: number): S {
  return tidied(aroundCard(tab, id, ({ panes }, place) => panes.toSpliced(place, 1)));
}

/** A tab with a plot at one side of another, or else at that side of all. Among panes in its direction it gets a fair share. */
export function withCard<S extends Split>(tab: S, card: Card, side: Side, besideId?: number): S {
  const kind = side === "left" || side === "right" ? "row" : "column";
  const isAfter = side === "right" || side === "bottom";
  const sized = (panes: readonly Pane[]): Card => ({ ...card, size: totalOf(panes) / panes.length || undefined });
  const split = (other: Pane): Split => {
    const panes = [
      { ...other, size: undefined },
      { ...card, size: undefined },
    ];
    return { kind, size: other.size, panes: isAfter ? panes : panes.reverse() };
  };
  const insert = (holder: Split, place: number): Pane[] =>
    holder.kind === kind
      ? holder.panes.toSpliced(isAfter ? place + 1 : place, 0, sized(holder.panes))
      : holder.panes.with(place, split(holder.panes[place]!));
  if (besideId !== undefined) return tidied(aroundCard(tab, besideId, insert));
  const panes = tab.kind === kind ? tab.panes : [{ kind: tab.kind, panes: tab.panes }];
  return tidied({ ...tab, kind, panes: insert({ kind, panes }, isAfter ? panes.length - 1 : 0) });
}
