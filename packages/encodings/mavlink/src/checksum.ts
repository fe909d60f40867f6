// MAVLink's checksum, CRC-16/MCRF4XX.

/** Adds one byte to a checksum. */
export function addByte(crc: number, byte: number): number {
  const low = (byte ^ crc) & 0xff;
  const mixed = (low ^ (low << 4)) & 0xff;
  return (crc >> 8) ^ (mixed << 8) ^ (mixed << 3) ^ (mixed >> 4);
}

/** The checksum of `bytes[start..end)`. */
export function checksum(bytes: Uint8Array, start: number, end: number): number {
  let crc = 0xffff;
  for (let at = start; at < end; at++) crc = addByte(crc, bytes[at]!);
  return crc;
}
