// Rebuilds lists, structs and nulls from Parquet's repetition and definition levels.
import { createBits, createValueArray, MIN_TIMESTAMP, type ReportView, setBit } from "@pj/base";
import { copyPicked, type LeafColumn, type NestedColumn } from "@pj/format-kit/flatten";
import { countOf } from "./page/levels.js";
import type { Entries } from "./page/page-reader.js";
import type { Leaf, Levels, Shape } from "./schema.js";

/** Turns the levels of some rows into offsets and validity bits. A leaf without entries is null throughout. */
export function assemble(
  shape: Shape,
  entries: ReadonlyMap<Leaf, Entries>,
  report: Pick<ReportView, "warn">,
): NestedColumn {
  if (shape.kind === "leaf") {
    const { type, logical_type: logical, converted_type: converted } = shape.element;
    if (!shape.type) return { kind: "unsupported", typeName: logical?.type ?? converted ?? type ?? "" };
    return assembleLeaf(shape, entries.get(shape), report);
  }
  if (shape.kind === "struct") {
    return {
      kind: "struct",
      members: shape.members.map(({ name, shape: member }) => ({ name, column: assemble(member, entries, report) })),
    };
  }
  const leaves = leavesOf(shape);
  if (!leaves.some((leaf) => leaf.type)) return { kind: "unsupported", typeName: "a list of null or interval values" };
  // Every leaf in a list has the list's levels. The one with the most rows is the least damaged.
  const read = leaves.flatMap((leaf) => entries.get(leaf) ?? []);
  const rowCounts = read.map(({ repetitions }) => (read.length > 1 ? countOf(repetitions, 0) : 0));
  const witness = read[rowCounts.indexOf(rowCounts.reduce((a, b) => Math.max(a, b), 0))];

  const offsets = witness ? offsetsOf(shape, witness) : new Int32Array(1);
  return { kind: "list", offsets, element: assemble(shape.element, entries, report), isMap: shape.isMap };
}

export function leavesOf(shape: Shape): Leaf[] {
  if (shape.kind === "leaf") return [shape];
  return shape.kind === "list" ? leavesOf(shape.element) : shape.members.flatMap((member) => leavesOf(member.shape));
}

function offsetsOf(list: Levels, { repetitions, definitions }: Entries): Int32Array {
  const offsets = new Int32Array(repetitions.length + 1);
  let listCount = 0;
  let elementCount = 0;
  for (let i = 0; i < repetitions.length; i++) {
    if (repetitions[i]! < list.repeated && definitions[i]! >= list.inList) offsets[listCount++] = elementCount;
    if (repetitions[i]! <= list.repeated && definitions[i]! >= list.defined) elementCount++;
  }
  offsets[listCount] = elementCount;
  return offsets.subarray(0, listCount + 1);
}

function assembleLeaf(leaf: Leaf, entries: Entries | undefined, report: Pick<ReportView, "warn">): NestedColumn {
  const { type, unit, isTimestamp, isDecimal, isBinary } = leaf.type!;
  const present = entries ?? { definitions: new Uint8Array(), values: createValueArray(type, 0) };
  const { values, validity } = spread(leaf, present, report);
  if (isBinary)
    return {
      kind: "bytes",
      values: (values as unknown[]).map((each) => (each instanceof Uint8Array ? each : undefined)),
    };
  if (!isDecimal) return { kind: "leaf", type, unit, isTimestamp, values, validity };
  return {
    kind: "leaf",
    type: "float64",
    values: Float64Array.from(values as string[], Number),
    exact: values as string[],
    validity,
  };
}

/** Leaves a gap for each null. */
function spread(
  leaf: Leaf,
  { definitions, values }: Omit<Entries, "repetitions">,
  report: Pick<ReportView, "warn">,
): Pick<LeafColumn, "values" | "validity"> {
  const isInt96 = leaf.element.type === "INT96";
  if (values.length === definitions.length && !isInt96) return { values };
  const picks = new Int32Array(definitions.length).fill(-1);
  const validity = createBits(definitions.length);
  let length = 0;
  for (let i = 0, next = 0; i < definitions.length; i++) {
    if (definitions[i]! < leaf.inList) continue;
    if (definitions[i] === leaf.defined) {
      if (!isInt96 || values[next] !== MIN_TIMESTAMP) setBit(validity, length);
      else report.warn("bad-cell", `times in "${leaf.path}" that do not fit int64 nanoseconds are null`);
      picks[length] = next++;
    }
    length++;
  }
  const spreadValues = createValueArray(leaf.type!.type, length);
  copyPicked(values, picks.subarray(0, length), spreadValues);
  return { values: spreadValues, validity };
}
