/** Reads the code at `index` among codes of `width` bits. */
export function readBits(view: DataView, byteOffset: number, index: number, width: number): number {
  const bit = index * width;
  const at = byteOffset + (bit >>> 3);
  const shift = bit & 7;
  const low = view.getUint32(at, true) >>> shift;
  // Up to 25 bits always lie within one word.
  if (width <= 25) return low & ((1 << width) - 1);
  const whole = low | ((view.getUint8(at + 4) << 1) << (31 - shift));
  return (whole << (32 - width)) >>> (32 - width);
}
