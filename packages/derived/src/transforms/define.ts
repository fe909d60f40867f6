// What the built-in transforms are made with: checked parameters, and a loop over a batch.
import type {
  FieldSpec,
  PrimitiveType,
  Transform,
  TransformBatch,
  TransformDefinition,
  TransformOutput,
} from "@pj/base";
import { batchOfOne } from "../samples.js";

/** What a transform adds if it must know its input's rate before it gives its first row. */
export interface Previewing {
  /** Takes the first times of the first input, and how many it has so far. If those times change, it starts again. */
  preview?(times: BigInt64Array, sampleCount: number): void;
}

/** A transform in its batch form alone, which is never handed an empty batch. */
export interface Kernel extends Previewing {
  /** One float64 named `value`, if absent. */
  readonly outputs?: readonly FieldSpec[];
  readonly movesTime?: boolean;
  run(batch: TransformBatch, output: TransformOutput): void;
  /** Absent if there is no state. */
  saveState?(): () => void;
}

/** A constant argument of a built-in. */
export interface Parameter {
  readonly name: string;
  /** What a good value is, for the error that a bad one gets. */
  readonly expected: string;
  readonly accepts: (value: number) => boolean;
  readonly fallback?: number;
}

/** A parameter that takes any finite number. */
export function finite(name: string, fallback: number): Parameter {
  return { name, expected: "a finite number", accepts: Number.isFinite, fallback };
}

/** A parameter that takes any finite number above zero. */
export function positive(name: string, fallback?: number): Parameter {
  return { name, expected: "above 0", accepts: (value) => value > 0 && value < Infinity, fallback };
}

/** The whole of a transform, from its batch form. */
export function fromKernel(kernel: Kernel): Transform & Previewing {
  const saveState = (): (() => void) => kernel.saveState?.() ?? (() => undefined);
  return {
    outputs: kernel.outputs ?? [{ path: "value", type: "float64" }],
    keepsTime: !kernel.movesTime,
    reset: saveState(),
    saveState,
    preview: kernel.preview?.bind(kernel),
    process: (time, values, output) => kernel.run(batchOfOne(time, values), output),
    processBatch(batch, output) {
      if (batch.times.length > 0) kernel.run(batch, output);
    },
  };
}

/** Saves and restores a flat object of plain values. */
export function saverOf(state: object): () => () => void {
  return () => {
    const saved = { ...state };
    return () => void Object.assign(state, saved);
  };
}

/** Lends an array of doubles that is valid until the next call, so that a batch allocates nothing. */
export function createScratch(): (length: number) => Float64Array {
  let buffer = new Float64Array(0);
  return (length) => (length > buffer.length ? (buffer = new Float64Array(length)) : buffer.subarray(0, length));
}

interface BuiltIn {
  readonly name: string;
  readonly inputCount?: number;
  /** Whether a series of strings is fine too. */
  readonly takesText?: boolean;
  readonly parameters?: readonly Parameter[];
  create(parameters: readonly number[], inputTypes: readonly PrimitiveType[]): Kernel;
}

/** A definition that checks its arguments before it creates its kernel. */
export function defineBuiltIn(builtIn: BuiltIn): TransformDefinition {
  const { name, inputCount = 1, parameters = [] } = builtIn;
  const usage = `${name}(${[...Array<string>(inputCount).fill("series"), ...parameters.map((p) => p.name)].join(", ")})`;
  return {
    name,
    inputCount,
    create(given, inputTypes) {
      if (inputTypes.length !== inputCount || given.length > parameters.length) {
        throw new Error(`${name} got ${inputTypes.length + given.length} arguments; call it as ${usage}`);
      }
      if (inputTypes.includes("string") && !builtIn.takesText) {
        throw new Error(`${name} takes numbers, but got a series of strings; compare it with == to get a number`);
      }
      const values = parameters.map(({ name: parameter, expected, accepts, fallback }, index) => {
        const value = given[index] ?? fallback;
        if (value === undefined) throw new Error(`${name} lacks its ${parameter}; call it as ${usage}`);
        if (!accepts(value)) throw new Error(`the ${parameter} of ${name} must be ${expected}, not ${value}`);
        return value;
      });
      return fromKernel(builtIn.create(values, inputTypes));
    },
  };
}
