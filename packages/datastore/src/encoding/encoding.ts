/** What an encoding must offer. A new one is a file here, and a line in `encodings.ts`. */
import type { Scratch } from "../kernels/scratch.js";
import type { ByteWriter } from "./byte-writer.js";

/** What one pass found out about the doubles in `scratch.values`. */
export interface Profile {
  readonly scratch: Scratch;
  readonly count: number;
  /** Over the finite values; Infinity and -Infinity if there is none. */
  readonly min: number;
  readonly max: number;
  /** Stretches of values with the same bits. */
  readonly runCount: number;
  readonly allFinite: boolean;
  /** −0 is not an integer here. */
  readonly allIntegers: boolean;
  /** Whether every value fits a float32. */
  readonly isFloat32: boolean;
}

/** A way to store the profiled values. It must be written before the scratch memory is used again. */
export interface Plan {
  readonly byteLength: number;
  write(out: ByteWriter): void;
}

/**
 * A lossless way to store doubles with random access. Every type is stored as doubles: those that a double cannot hold
 * go through a table or an offset first.
 */
export interface Encoding {
  /** Gives nothing if it cannot store these values. It may give up as soon as it cannot beat `bytesToBeat`. */
  plan(profile: Profile, bytesToBeat: number): Plan | undefined;
  at(view: DataView, byteOffset: number, index: number): number;
  decode(view: DataView, byteOffset: number, start: number, end: number, out: Float64Array, outStart: number): void;
  /** The index after the run that holds `index`, for encodings that know it without reading the values. */
  runEnd?(view: DataView, byteOffset: number, index: number): number;
}
