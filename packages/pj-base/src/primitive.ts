/** The array that holds values of each type in bulk. Bools are 0 and 1. */
export interface ArrayOfType {
  float32: Float32Array;
  float64: Float64Array;
  int8: Int8Array;
  int16: Int16Array;
  int32: Int32Array;
  int64: BigInt64Array;
  uint8: Uint8Array;
  uint16: Uint16Array;
  uint32: Uint32Array;
  uint64: BigUint64Array;
  bool: Uint8Array;
  string: string[];
}

/** The type of a field. */
export type PrimitiveType = keyof ArrayOfType;

/** Values of any one type, in bulk. */
export type ValueArray = ArrayOfType[PrimitiveType];

/** One value: `bigint` for int64 and uint64, `number` for every narrower number. */
export type Value = number | bigint | boolean | string;

const ARRAY_CLASSES = {
  float32: Float32Array,
  float64: Float64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  bool: Uint8Array,
  string: Array,
};

/** All twelve types. */
export const PRIMITIVE_TYPES = Object.freeze(Object.keys(ARRAY_CLASSES)) as readonly PrimitiveType[];

/** Whether values of a type are `bigint`. */
export function is64BitInteger(type: PrimitiveType): type is "int64" | "uint64" {
  return type === "int64" || type === "uint64";
}

/** An array of zeros, or of empty strings, for values of a type. */
export function createValueArray<T extends PrimitiveType>(type: T, length: number): ArrayOfType[T] {
  if (type === "string") return Array<string>(length).fill("") as ArrayOfType[T];
  const TypedArray: new (length: number) => unknown = ARRAY_CLASSES[type];
  return new TypedArray(length) as ArrayOfType[T];
}

/** Whether `values` is the kind of array that holds a type. */
export function isArrayOfType<T extends PrimitiveType>(type: T, values: unknown): values is ArrayOfType[T] {
  return values instanceof ARRAY_CLASSES[type];
}

/** The type that a field gets when nothing but its first value is known. */
export function typeOfValue(value: Value): PrimitiveType {
  if (typeof value === "bigint") return value >= 2n ** 63n ? "uint64" : "int64";
  if (typeof value === "number") return "float64";
  return typeof value === "boolean" ? "bool" : "string";
}
