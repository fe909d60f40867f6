/** The bytes of a sealed chunk. They live only in memory, so the layout can change freely. */
import { PRIMITIVE_TYPES, type PrimitiveType } from "@pj/base";

// A chunk is one buffer, as a typed array for each column would cost more than the data in small chunks:
//
//   a directory entry for each column, by field id | times | columns
//
// A column is: a table or a base, for text and 64-bit integers | validity, if there is a null | zone map, if it has
// one | the encoded values, aligned to 8. Nulls take no place among the values.

/** Byte offsets within a directory entry. */
export const Entry = {
  /** u32 each. */
  fieldId: 0,
  count: 4,
  runCount: 8,
  validity: 12,
  table: 16,
  values: 20,
  /** u16 each: the first index of the finite min, and of the max. */
  extremes: 24,
  /** u8 each. */
  type: 28,
  encoding: 29,
  flags: 30,
  byteLength: 32,
} as const;

/** What `Entry.type` is a place in. A copy, as V8 reads a frozen array many times slower. */
export const TYPES: readonly PrimitiveType[] = [...PRIMITIVE_TYPES];

/** The bits of `Entry.flags`. */
export const Flag = {
  hasFiniteValue: 1,
  hasZoneMap: 2,
  /** The 64-bit values are places in a sorted table, not distances from a base. */
  hasSortedTable: 4,
} as const;
