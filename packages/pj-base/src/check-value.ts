// The one rule for which values a field takes, which the engine and the hosts share.
import { is64BitInteger, type PrimitiveType } from "./primitive.js";
import { fail, OK, type Result } from "./result.js";

const INTEGER_RANGES: Partial<Record<PrimitiveType, readonly [number | bigint, number | bigint]>> = {
  int8: [-128, 127],
  int16: [-32768, 32767],
  int32: [-(2 ** 31), 2 ** 31 - 1],
  int64: [-(2n ** 63n), 2n ** 63n - 1n],
  uint8: [0, 255],
  uint16: [0, 65535],
  uint32: [0, 2 ** 32 - 1],
  uint64: [0n, 2n ** 64n - 1n],
};

function javaScriptType(type: PrimitiveType): string {
  if (type === "string") return "string";
  if (type === "bool") return "boolean";
  return is64BitInteger(type) ? "bigint" : "number";
}

/** Whether a field can hold a value. A float32 field rounds to its precision; nothing else is ever converted. */
export function checkValue(field: { readonly path: string; readonly type: PrimitiveType }, value: unknown): Result {
  return typeof value === "number" && field.type === "float64" ? OK : checkOther(field, value);
}

function checkOther(field: Parameters<typeof checkValue>[0], value: unknown): Result {
  const wanted = javaScriptType(field.type);
  const refuse = (code: string, why: string): Result => fail(code, `field "${field.path}" is ${field.type}, ${why}`);
  if (typeof value !== wanted) {
    return refuse("type-mismatch", `but got a value of type ${typeof value}; pass a ${wanted}, or use another field`);
  }
  if (typeof value !== "number" && typeof value !== "bigint") return OK;
  if (field.type === "float32" && Number.isFinite(value) && !Number.isFinite(Math.fround(Number(value)))) {
    return refuse("out-of-range", `which cannot hold ${value}; use a float64 field`);
  }
  const range = INTEGER_RANGES[field.type];
  if (!range) return OK;
  if (typeof value === "number" && !Number.isInteger(value)) {
    return refuse("type-mismatch", `but got the float64 ${value}; round it, or use a float field`);
  }
  const [min, max] = range;
  if (value >= min && value <= max) return OK;
  return refuse("out-of-range", `which holds ${min} to ${max}, not ${value}; use a wider type`);
}
