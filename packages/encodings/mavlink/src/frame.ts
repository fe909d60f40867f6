// The frames of MAVLink.
//
//   1: FE, length, sequence, system, component, id; the payload; a checksum (2)
//   2: FD, length, two bytes of flags, sequence, system, component, id (3); the payload; a checksum (2); a signature (13)?
import { addByte, checksum } from "./checksum.js";
import { type Definition, definitionOf } from "./messages/definitions.js";

const [VERSION_1, VERSION_2] = [0xfe, 0xfd];
const IS_SIGNED = 1;
const [CHECKSUM_BYTES, SIGNATURE_BYTES] = [2, 13];

export const MOST_PAYLOAD_BYTES = 255;
export const MOST_FRAME_BYTES = 280;

const headerBytesOf = (frame: Uint8Array): number => (frame[0] === VERSION_1 ? 6 : 10);

/** The length of the frame that starts at `at`, which may be past the end of the bytes, or 0 if none starts there. */
export function frameLength(bytes: Uint8Array, at: number): number {
  const [length = 0, flags = 0] = [bytes[at + 1], bytes[at + 2]];
  if (bytes[at] === VERSION_1) return 6 + length + CHECKSUM_BYTES;
  // A receiver must drop a frame that has any other of the first flags.
  if (bytes[at] !== VERSION_2 || flags > IS_SIGNED) return 0;
  return 10 + length + CHECKSUM_BYTES + (flags === IS_SIGNED ? SIGNATURE_BYTES : 0);
}

export function idOf(frame: Uint8Array): number {
  return frame[0] === VERSION_1 ? frame[5]! : frame[7]! | (frame[8]! << 8) | (frame[9]! << 16);
}

/** The system in the upper byte, and the component in the lower. */
export function senderOf(frame: Uint8Array): number {
  const at = frame[0] === VERSION_1 ? 3 : 5;
  return (frame[at]! << 8) | frame[at + 1]!;
}

/** Such as `1.1`. */
export function senderName(frame: Uint8Array): string {
  return `${senderOf(frame) >> 8}.${senderOf(frame) & 0xff}`;
}

export function hasExtensions(frame: Uint8Array): boolean {
  return frame[0] === VERSION_2;
}

/** The message of a whole frame, if it is known and the checksum is right. */
export function verify(frame: Uint8Array): Definition | undefined {
  const definition = definitionOf(idOf(frame));
  const end = headerBytesOf(frame) + frame[1]!;
  const stated = frame[end]! | (frame[end + 1]! << 8);
  return definition && addByte(checksum(frame, 1, end), definition.seed) === stated ? definition : undefined;
}

/** Whether a whole frame with a right checksum starts at `at`. */
export function isSoundAt(bytes: Uint8Array, at: number): boolean {
  const end = at + frameLength(bytes, at);
  return end > at && end <= bytes.length && verify(bytes.subarray(at, end)) !== undefined;
}

/** Whether a sound frame starts within the first `length` bytes, which shows that a frame of that length is only noise. */
export function hidesFrame(bytes: Uint8Array, length: number): boolean {
  for (let at = 1; at < length; at++) if (isSoundAt(bytes, at)) return true;
  return false;
}

/** Copies a frame's payload, with the zeros at its end that MAVLink 2 does not send. */
export function copyPayload(frame: Uint8Array, to: Uint8Array): Uint8Array {
  const [start, length] = [headerBytesOf(frame), frame[1]!];
  for (let i = 0; i < length; i++) to[i] = frame[start + i]!;
  return to.fill(0, length);
}

/** The warning for a frame that `verify` has refused. */
export function whyRefused(frame: Uint8Array): [code: string, message: string] {
  const name = definitionOf(idOf(frame))?.name;
  return name
    ? ["bad-message", `${name} messages with a wrong checksum are left out; they are damaged, or of another version`]
    : ["unsupported", `messages with the id ${idOf(frame)} are left out, as they are of no known MAVLink dialect`];
}
