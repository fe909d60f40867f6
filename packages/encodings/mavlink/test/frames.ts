// Frames for tests. The constant ones were packed by pymavlink.
import { addByte, checksum } from "../src/checksum.js";
import { definitionOf } from "../src/messages/definitions.js";

const hex = (text) => Buffer.from(text, "hex");

export const ATTITUDE_1 = hex("fe1c0001011ee80300000000003f000080be000000000000000000000000000000002f91");
export const ATTITUDE_2 = hex("fd0c00000001011e0000e80300000000003f000080be4666");
export const SIGNED_BATTERY = hex(
  "fd2601000001019300000200000003000000c409041004100410041004100410041004100410041001000000005a58022131010000000000003b8041f370fa",
);

export const join = (...parts) => Buffer.concat(parts.flat(Infinity).map((part) => Buffer.from(part)));

/** A frame of MAVLink 2. */
export function frame(id, parts, system = 1) {
  const payload = join(parts);
  const body = join(Buffer.of(0xfd, payload.length, 0, 0, 0, system, 1, id, id >> 8, id >> 16), payload);
  const crc = addByte(checksum(body, 1, body.length), definitionOf(id)?.seed ?? 0);
  return join(body, Buffer.of(crc, crc >> 8));
}

export const START_US = 1_700_000_000_000_000n;

/** A log with a frame each microsecond. */
export const tlog = (frames) =>
  join(frames.map((each, i) => [Buffer.from(BigUint64Array.of(START_US + BigInt(i)).buffer).reverse(), each]));
