// Tells what fields Arrow data would give, without reading its rows.
import { ok, type Result, type StructNode, type TypeTreeNode } from "@pj/base";
import { pathOfColumn } from "@pj/format-kit/flatten";
import { DataType, type Field } from "apache-arrow";
import { childTypes, isMappable } from "./columns.js";
import { readLayout } from "./ipc/framing.js";
import { attempt } from "./ipc/load.js";
import { readFromBytes } from "./ipc/reading.js";
import { leafTypeOf } from "./leaf-type.js";

/** The structure of an Arrow table in the terms of the store. */
export interface IpcSchema {
  /** A member for each column that can be stored, the time column included. A map is an array of keys and values. */
  readonly tree: StructNode;
  /** The paths of the columns that no field can hold. */
  readonly unsupported: readonly string[];
}

/** Reads only the schema of an Arrow IPC stream or file. */
export function schemaFromIpc(ipc: Uint8Array): Result<IpcSchema> {
  const layout = readFromBytes(attempt(readLayout(ipc.length)), ipc);
  if (!layout.ok) return layout;
  const { fields, metadata } = layout.value.schema;
  const unsupported: string[] = [];

  const structOf = (members: readonly Field[], prefix: string): StructNode => ({
    kind: "struct",
    members: members.flatMap((field, i) => {
      const name = (prefix ? field.name : pathOfColumn(field.name, metadata)) || `column_${i + 1}`;
      if (isMappable(field.type as DataType)) return { name, node: nodeOf(field.type as DataType, prefix + name) };
      unsupported.push(prefix + name);
      return [];
    }),
  });

  const nodeOf = (type: DataType, path: string): TypeTreeNode => {
    const leaf = leafTypeOf(type);
    if (leaf) return { kind: "primitive", type: leaf.type };
    if (DataType.isDictionary(type)) return nodeOf(type.dictionary as DataType, path);
    if (DataType.isStruct(type)) return structOf(type.children, `${path}.`);
    const element = nodeOf(childTypes(type)[0]!, `${path}[]`);
    return DataType.isFixedSizeList(type)
      ? { kind: "array", element, length: type.listSize }
      : { kind: "array", element };
  };

  return ok({ tree: structOf(fields, ""), unsupported });
}
