// Decides how much of each wanted topic a pass reads: all of it, unless that is too much for the memory bound.
import { ALL_TIME, hull, type Range, type Timestamp } from "@pj/base";
import { bytesWithin } from "./extents.js";
import { type FieldChoice, unionOf } from "./field-choice.js";
import type { LazySide, WantedFields } from "./lazy-side.js";
import { ownerOf } from "./owner-of.js";

/** What a pass reads of one topic. */
export interface Part {
  readonly range: Range<Timestamp>;
  readonly fields: FieldChoice;
}

/** Rows that would take more than this share of `maxMemoryBytes` are read only as far as they are asked for. */
const LARGE_SHARE = 1 / 4;

/** Whether some topics, read whole, would be large beside the bound. */
export function areLarge(lazy: LazySide, names: readonly string[]): boolean {
  const extents = names.flatMap((name) => lazy.extentsOf(name));
  return bytesWithin(extents, ALL_TIME) > LARGE_SHARE * lazy.maxMemoryBytes;
}

/**
 * The parts to read, by topic. What is in memory already is read again with the rest, as a pass replaces a topic. One that
 * owns objects is read with all its fields, as the named elements of long arrays are fields which its file does not have.
 */
export function planParts(
  lazy: LazySide,
  objectTopics: readonly { readonly name: string }[],
  wanted: WantedFields,
  range: Range<Timestamp>,
): Map<string, Part> {
  const owners = new Set(objectTopics.map(({ name }) => ownerOf(name, lazy.topics)));
  const parts = new Map<string, Part>();
  for (const [name, wantedFields] of wanted) {
    if (lazy.has(name, range, wantedFields)) continue;
    const held = lazy.topics.get(name)!;
    const fields = held.fetched ? unionOf(wantedFields, held.fields) : wantedFields;
    const isByField = fields && !owners.has(name) && areLarge(lazy, [name]);
    parts.set(name, { range: hull([range, held.fetched])!, fields: isByField ? fields : undefined });
  }
  return parts;
}
