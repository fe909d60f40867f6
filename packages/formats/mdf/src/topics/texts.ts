// Turns the bytes of a channel into text: a string in one of five encodings, or one of CANopen's two dates.
import { viewOf } from "@pj/base";
import { Utf8Converter } from "@pj/format-kit";
import { textBeforeNul } from "@pj/format-kit/columns";
import { TYPE } from "../blocks/channel.js";

/** Gives nothing for bytes that are too few. */
export type TextDecoding = (bytes: Uint8Array) => string | undefined;

const CANOPEN_EPOCH_MS = Date.UTC(1984, 0, 1);

function decoding(encoding: string): TextDecoding {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes).split("\0", 1)[0];
}

/** Milliseconds (uint16), and then a byte each for the minute, hour, day, month and year, whose upper bits are flags. */
function canOpenDate(bytes: Uint8Array): string | undefined {
  if (bytes.length < 7) return undefined;
  const [minute, hour, day, month, year] = [0x3f, 0x1f, 0x1f, 0x3f, 0x7f].map((mask, i) => bytes[2 + i]! & mask);
  const ms = Date.UTC(2000 + year!, month! - 1, day, hour, minute, 0, viewOf(bytes).getUint16(0, true));
  return new Date(ms).toISOString().slice(0, -1);
}

/** Milliseconds since midnight (28 bits of a uint32), and days since 1984 (uint16). */
function canOpenTime(bytes: Uint8Array): string | undefined {
  if (bytes.length < 6) return undefined;
  const view = viewOf(bytes);
  const ms = (view.getUint32(0, true) & 0xfffffff) + view.getUint16(4, true) * 86_400_000;
  return new Date(CANOPEN_EPOCH_MS + ms).toISOString().slice(0, -1);
}

/** The decoding of a data type, if its values are text. */
export function textDecodingOf(dataType: number): TextDecoding | undefined {
  switch (dataType) {
    case TYPE.latin1:
      return decoding("windows-1252");
    case TYPE.utf8:
      return textBeforeNul;
    case TYPE.utf16le:
      return decoding("utf-16le");
    case TYPE.utf16be:
      return decoding("utf-16be");
    case TYPE.markedText:
      return (bytes) => textBeforeNul(new Utf8Converter().convert(bytes));
    case TYPE.canOpenDate:
      return canOpenDate;
    case TYPE.canOpenTime:
      return canOpenTime;
    default:
      return undefined;
  }
}
