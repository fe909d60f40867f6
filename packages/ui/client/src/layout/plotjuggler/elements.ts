// Walks the XML of a PlotJuggler layout.
import { XmlElement } from "@rgrove/parse-xml";

/** Is told of each thing that a layout has and ours cannot hold. */
export type LeaveOut = (what: string) => void;

/** The children of an element that have one of some names, or all of them. */
export function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const all = parent?.children.filter((node) => node instanceof XmlElement) ?? [];
  return names.length > 0 ? all.filter(({ name }) => names.includes(name)) : all;
}

/** The first child with one of some names. */
export function childOf(parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  return childrenOf(parent, ...names)[0];
}

/** A finite number in an attribute. */
export function numberIn(element: XmlElement | undefined, attribute: string): number | undefined {
  const value = Number(element?.attributes[attribute]?.trim() || NaN);
  return Number.isFinite(value) ? value : undefined;
}
