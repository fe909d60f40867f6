// The contract of a transform, which computes a derived series from others.
import type { FieldSpec } from "../field.js";
import type { PrimitiveType } from "../primitive.js";
import type { Timestamp } from "../time.js";

/** A double, an exact 64-bit integer or a string. Bools are 0 and 1. */
export type TransformValue = number | bigint | string;

/** Values of one input or output, in bulk. */
export type TransformArray = Float64Array | BigInt64Array | BigUint64Array | readonly string[];

/** Samples in time order, with an array for each input or output. */
export interface TransformBatch {
  readonly times: BigInt64Array;
  readonly columns: readonly TransformArray[];
}

/** Takes what a transform gives. It keeps no array that it is handed. */
export interface TransformOutput {
  /** Gives a row, with a value for each output. */
  emit(time: Timestamp, values: ArrayLike<TransformValue>): void;
  /** Gives many rows, with a column for each output. They follow those that `emit` has given. */
  emitBatch(batch: TransformBatch): void;
  /** Counts something that was skipped or rounded. Equal messages add up. */
  warn(code: string, message: string, count?: number): void;
}

/** Computes series from series. It sees samples in time order, and may skip one or move its time. */
export interface Transform {
  readonly outputs: readonly FieldSpec[];
  /** Promises that each row has the time of the sample that gave it. A late row then rewrites nothing before itself. */
  readonly keepsTime?: boolean;
  /** Forgets every sample seen so far. */
  reset(): void;
  /** Takes a sample of each input. `values` is borrowed. */
  process(time: Timestamp, values: readonly TransformValue[], output: TransformOutput): void;
  /** Does what `process` would do for each sample of a borrowed batch, faster. */
  processBatch?(batch: TransformBatch, output: TransformOutput): void;
  /**
   * Captures the state, and gives a function that restores it, any number of times. With this a late row rewinds the
   * transform only as far as it must. A stateless transform gives a function that does nothing.
   */
  saveState?(): () => void;
}

/** A transform that expressions can call by name. */
export interface TransformDefinition {
  readonly name: string;
  /** How many of the leading arguments are series. The rest are constant parameters. */
  readonly inputCount: number;
  /** Throws if the parameters or the inputs' types do not suit it. */
  create(parameters: readonly number[], inputTypes: readonly PrimitiveType[]): Transform;
}
