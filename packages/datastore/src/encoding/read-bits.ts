// Packed codes are dealt in turn to four lanes, each a stream of 32-bit words with its lowest bit first. The lanes'
// words alternate in memory, so one SIMD shift packs or unpacks four codes.

/** The bytes that `count` codes of `width` bits take. */
export function packedBytes(count: number, width: number): number {
  return ((((count + 3) >>> 2) * width + 31) >>> 5) * 16;
}

/** Reads the code at `index` among codes of `width` bits. */
export function readBits(view: DataView, byteOffset: number, index: number, width: number): number {
  if (width === 0) return 0;
  const bit = (index >>> 2) * width;
  const lane = byteOffset + (index & 3) * 4;
  const first = view.getInt32(lane + (bit >>> 5) * 16, true);
  // Where the code lies in one word this is the same word, and what it adds is shifted out again.
  const last = view.getInt32(lane + ((bit + width - 1) >>> 5) * 16, true);
  return (((first >>> bit) | ((last << 1) << ~bit)) << -width) >>> -width;
}
