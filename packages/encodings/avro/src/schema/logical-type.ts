// What the logical types of Avro, and the names that Kafka Connect and Debezium give to types, change about a field.
import type { PrimitiveType, TimeUnit } from "@pj/base";
import type { Definition } from "./names.js";

/** What a plan takes over. */
export interface LogicalType {
  readonly logical?: "decimal" | "variable-decimal" | "uuid" | undefined;
  readonly type?: PrimitiveType;
  readonly unit?: TimeUnit;
  readonly scale?: number;
}

const UNITS: Readonly<Record<string, TimeUnit>> = { milli: "ms", micro: "us", nano: "ns" };
const INSTANT = /^(?:local-)?timestamp-(milli|micro|nano)s$|^io\.debezium\.time\.(Micro|Nano)?Timestamp$/;

/** One that is unknown, or does not suit the type that it is on, is ignored, as the specification asks. */
export function logicalTypeOf(
  definition: Definition,
  { kind, size, name }: { readonly kind: string; readonly size: number; readonly name: string },
): LogicalType {
  const { logicalType = definition["connect.name"], scale = 0, "connect.type": narrow } = definition;
  if (name === "io.debezium.data.VariableScaleDecimal") return { logical: "variable-decimal", type: "float64" };
  if (logicalType === "decimal" && (kind === "bytes" || kind === "fixed") && Number.isInteger(scale))
    return { logical: "decimal", type: scale === 0 ? "int64" : "float64", scale: scale as number };
  if (logicalType === "uuid" && kind === "fixed" && size === 16) return { logical: "uuid", type: "string" };
  if (kind === "int" && (narrow === "int8" || narrow === "int16")) return { type: narrow };
  const instant = kind === "long" && INSTANT.exec(String(logicalType));
  return instant ? { unit: UNITS[(instant[1] ?? instant[2] ?? "milli").toLowerCase()]! } : {};
}
