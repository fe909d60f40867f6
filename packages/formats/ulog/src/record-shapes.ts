// Checks that a record's body is plausible for its type, as ULog has no checksums.
import { splitKeyValue } from "./key-value.js";
import { RECORD } from "./records.js";

const SYNC_MAGIC = [0x2f, 0x73, 0x13, 0x20, 0x25, 0x0c, 0xbb, 0x12];
const COLON = 0x3a;

/** Without this bound a long run of one letter would pass for records, or be searched again at each of its bytes. */
const MOST_NAME_BYTES = 1024;

/** Tells whether a body of `size` bytes can be one of some type. `body` is shorter than that where the file is cut. */
type Shape = (body: Uint8Array, size: number) => boolean;

/** What the body of each type of record looks like, but for data, whose shape its format gives. */
export const SHAPES: ReadonlyMap<number, Shape> = new Map<number, Shape>([
  [RECORD.format, isFormat],
  [RECORD.subscribe, (body, size) => size > 3 && size <= MOST_NAME_BYTES && body[3] !== 0 && isText(body.subarray(3))],
  [RECORD.unsubscribe, (_, size) => size === 2],
  [RECORD.dropout, (_, size) => size === 2],
  [RECORD.sync, (body, size) => size === SYNC_MAGIC.length && body.every((byte, i) => byte === SYNC_MAGIC[i])],
  [RECORD.info, isKeyValue],
  [RECORD.parameter, isKeyValue],
  [RECORD.multiInfo, (body, size) => isKeyValue(body.subarray(1), size - 1)],
  [RECORD.parameterDefault, (body, size) => isKeyValue(body.subarray(1), size - 1)],
  [RECORD.log, (body, size) => isLogLine(body, size, 9)],
  [RECORD.taggedLog, (body, size) => isLogLine(body, size, 11)],
]);

/** No control codes below the bell, which binary data is full of, apart from NULs at the end. */
function isText(bytes: Uint8Array): boolean {
  let at = 0;
  while (at < bytes.length && bytes[at]! >= 7) at++;
  while (at < bytes.length && bytes[at] === 0) at++;
  return at === bytes.length;
}

function isFormat(body: Uint8Array, size: number): boolean {
  const isCutInName = body.length < Math.min(size, MOST_NAME_BYTES);
  return (isCutInName || body.subarray(0, MOST_NAME_BYTES).indexOf(COLON) > 0) && isText(body);
}

// The level is a digit from 0 to 7. Some loggers write the number in its place.
function isLogLine(body: Uint8Array, size: number, textAt: number): boolean {
  const level = (body[0] ?? 0) & ~7;
  return size >= textAt && (level === 0x30 || level === 0) && isText(body.subarray(textAt));
}

function isKeyValue(body: Uint8Array, size: number): boolean {
  const keyEnd = 1 + (body[0] ?? 0);
  if (keyEnd > size || !isText(body.subarray(1, keyEnd))) return false;
  if (keyEnd > body.length) return true;
  const key = splitKeyValue(body)?.key;
  if (!key?.scalar) return key !== undefined;
  // A string may bring a NUL that its length leaves out.
  return key.length === undefined
    ? size - keyEnd === key.scalar.bytes
    : size - keyEnd <= key.length * key.scalar.bytes + 1;
}
