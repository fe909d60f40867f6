import fc from "fast-check";

const WILD_LENGTHS = [
  [0xff, 0xff, 0xff, 0x7f],
  [0xff, 0xff, 0xff, 0xff, 0x07],
  [0xff, 0xff, 0xff, 0xff],
  [0, 0, 0, 0],
];

/** Copies of some bytes with a few of them changed, or overwritten with a wild length, and at times cut off. */
export function damaged(bytes: Uint8Array) {
  const patch = fc.oneof(fc.tuple(fc.nat(255)), fc.constantFrom(...WILD_LENGTHS));
  const position = fc.noBias(fc.nat(bytes.length - 1));
  return fc
    .tuple(fc.array(fc.tuple(position, patch), { minLength: 1, maxLength: 3 }), fc.nat(3), position)
    .map(([patches, mode, cut]) => {
      const copy = bytes.slice();
      for (const [at, patchBytes] of patches) copy.set(patchBytes.slice(0, bytes.length - at), at);
      return mode === 3 ? copy.subarray(0, cut) : copy;
    });
}
