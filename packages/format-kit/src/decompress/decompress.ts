// One call for every codec, with the limits that keep damaged or hostile data from taking all memory.
import { fail, LIMITS, ok, PjError, type Problem, type Result } from "@pj/base";
import { decodeBz2 } from "./bz2.js";
import { decodeLz4, decodeLz4Block } from "./lz4.js";
import { Output } from "./output.js";
import { decodeSnappy } from "./snappy.js";
import { countZstd, decodeZstd } from "./zstd.js";

/** `lz4` is the frame format. `lz4-block` and `snappy` are bare blocks, as Parquet has them. */
export type Codec = "zstd" | "lz4" | "bz2" | "lz4-block" | "snappy";

const DECODERS: Record<Codec, (input: Uint8Array, output: Output) => void> = {
  zstd: decodeZstd,
  lz4: decodeLz4,
  bz2: decodeBz2,
  "lz4-block": decodeLz4Block,
  snappy: decodeSnappy,
};

/** How much of a block that claims to be over the limit is decoded, to tell a true claim from a damaged one. */
const TRIAL_BYTES = 64 << 20;

/** A stated size is believed up to this many times the input's size. Past that, memory grows as data arrives. */
const BELIEVED_RATIO = 32;

/**
 * A few kilobytes of zstd can hold gigabytes. Its decoder has a window of its own, so data that outgrows this, and what is
 * believed of it, is first counted without being kept.
 */
const UNCOUNTED_BYTES = 16 << 20;

/**
 * Decompresses one or more whole frames and verifies their checksums. `statedBytes` is the size that the container
 * gives, if it gives one; any other outcome is damage. Fails with `corrupt`, or with `limit` past `LIMITS.blockBytes`.
 * The result starts at offset 0 of a buffer of its own, so it is aligned for any typed array.
 */
export function decompress(codec: Codec, input: Uint8Array, statedBytes?: number): Result<Uint8Array> {
  const damaged = (fault: string): Result<never> => fail("corrupt", `the ${codec} data is damaged: ${fault}`);
  if (statedBytes !== undefined && !(Number.isInteger(statedBytes) && statedBytes >= 0)) {
    return damaged(`its size is given as ${statedBytes}`);
  }
  const claimsTooMuch = statedBytes !== undefined && statedBytes > LIMITS.blockBytes;
  const mostBytes = claimsTooMuch ? TRIAL_BYTES : (statedBytes ?? LIMITS.blockBytes);
  const firstBytes = input.length * (statedBytes === undefined || claimsTooMuch ? 4 : BELIEVED_RATIO);
  const uncountedBytes = Math.max(UNCOUNTED_BYTES, statedBytes === undefined ? 0 : firstBytes);
  const isCountable = codec === "zstd" && uncountedBytes < mostBytes;
  let output = new Output(firstBytes, isCountable ? uncountedBytes : mostBytes);
  let problem = run(() => DECODERS[codec](input, output));
  if (isCountable && problem?.code === "overflow")
    problem = run(() => decodeZstd(input, (output = new Output(countZstd(input, mostBytes), mostBytes))));
  if (problem?.code === "overflow" && (claimsTooMuch || statedBytes === undefined)) {
    return fail("limit", `a ${codec} block is over the limit of 1 GiB when decompressed; write it in smaller blocks`);
  }
  if (problem?.code === "unsupported") return fail(problem.code, problem.message);
  if (problem) return damaged(problem.message);
  if (output.length !== (statedBytes ?? output.length)) {
    return damaged(`it holds ${output.length} bytes, not the ${statedBytes} that it says`);
  }
  return ok(output.since(0));
}

/** Gives what can be had from compressed data whose end is missing. No checksum at its end can vouch for it. */
export function decompressCutOff(codec: Codec, input: Uint8Array, mostBytes: number = TRIAL_BYTES): Uint8Array {
  const output = new Output(input.length * 4, mostBytes);
  return run(() => DECODERS[codec](input, output))?.code === "corrupt" ? new Uint8Array() : output.since(0);
}

function run(decode: () => unknown): Problem | undefined {
  try {
    decode();
    return undefined;
  } catch (thrown) {
    if (thrown instanceof PjError) return thrown;
    if (thrown instanceof RangeError) return { code: "truncated", message: "it ends too early" };
    throw thrown;
  }
}
