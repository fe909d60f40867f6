// Turns the flat list of a file's schema elements into a tree.
import { LIMITS } from "@pj/base";
import { assertValid, tooDeep } from "@pj/format-kit";
import type { SchemaElement } from "hyparquet";
import { type LeafType, leafTypeOf } from "./leaf-type.js";

/** Parquet tells nulls and list boundaries by two levels for each value: how much of its path is defined, and repeated. */
export interface Levels {
  /** The definition level from which a node is not null or, for a list, has an element. */
  readonly defined: number;
  /** The definition level from which the innermost list around a node has an element. */
  readonly inList: number;
  /** How many lists there are around a node, itself included. */
  readonly repeated: number;
}

/** A column as the file stores it. Its index counts all such columns, in order. */
export interface Leaf extends Levels {
  readonly kind: "leaf";
  readonly index: number;
  readonly path: string;
  readonly element: SchemaElement;
  /** `undefined` if it cannot be stored. */
  readonly type: LeafType | undefined;
}

export interface Member {
  readonly name: string;
  readonly shape: Shape;
}

/** A part of a schema, with the groups that only spell out a list or a map taken away. */
export type Shape =
  | Leaf
  | { readonly kind: "struct"; readonly members: readonly Member[] }
  | ({ readonly kind: "list"; readonly element: Shape; readonly isMap?: boolean } & Levels);

/** Builds the tree of a schema, which a file lists depth first. */
export function shapeOfSchema(elements: readonly SchemaElement[]): { members: Member[]; leaves: Leaf[] } {
  const leaves: Leaf[] = [];
  let next = 1;

  const membersOf = (group: SchemaElement, levels: Levels, path: readonly string[]): Member[] => {
    const members: Member[] = [];
    while (members.length < (group.num_children ?? 0)) {
      const element = elements[next++];
      assertValid(element && typeof element.name === "string", "its schema lacks a column");
      members.push({ name: element.name, shape: shapeOf(element, levels, [...path, element.name]) });
    }
    return members;
  };

  const shapeOf = (element: SchemaElement, outer: Levels, path: readonly string[]): Shape => {
    if (path.length > LIMITS.nesting) throw tooDeep();
    const isRepeated = element.repetition_type === "REPEATED";
    const defined = outer.defined + (element.repetition_type === "REQUIRED" ? 0 : 1);
    const levels = isRepeated ? { defined, inList: defined, repeated: outer.repeated + 1 } : { ...outer, defined };
    let shape: Shape;
    if (element.type && !element.num_children) {
      shape = {
        kind: "leaf",
        ...levels,
        index: leaves.length,
        path: path.join("."),
        element,
        type: leafTypeOf(element),
      };
      leaves.push(shape);
    } else {
      shape = groupShape(element, membersOf(element, levels, path));
    }
    return isRepeated ? { kind: "list", ...levels, inList: outer.inList, element: shape } : shape;
  };

  assertValid(elements[0], "it has no schema");
  return { members: membersOf(elements[0], { defined: 0, inList: 0, repeated: 0 }, []), leaves };
}

/** Follows the rules for older writers in Parquet's LogicalTypes.md, which say what a list's element is. */
function groupShape(group: SchemaElement, members: Member[]): Shape {
  const annotation = group.logical_type?.type ?? group.converted_type;
  const [only] = members;
  if (members.length !== 1 || only?.shape.kind !== "list") return { kind: "struct", members };
  const list = only.shape;
  const inner = list.element.kind === "struct" ? list.element.members : [];
  if (annotation === "MAP" || annotation === "MAP_KEY_VALUE") return { ...list, isMap: inner.length === 2 };
  if (annotation !== "LIST") return { kind: "struct", members };
  const isWrapper = inner.length === 1 && only.name !== "array" && only.name !== `${group.name}_tuple`;
  return isWrapper ? { ...list, element: inner[0]!.shape } : list;
}
