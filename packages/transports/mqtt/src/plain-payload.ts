// MQTT devices publish bare words such as `ON` beside JSON. This makes JSON of them, so that one parser reads a topic.
import { isUtf8 } from "node:buffer";

const OPEN_OBJECT = 0x7b;
const SCALAR = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null|NaN|-?Infinity`;
/** An object or an array goes by its start, so that a broken one is counted as such and does not pass for text. */
const JSON_TEXT = new RegExp(
  String.raw`^(?:\{|\[\s*(?:[[\]{"]|(?:${SCALAR})\s*(?:[,\]]|$))|"[^"\\]*(?:\\.[^"\\]*)*"$|(?:${SCALAR})$)`,
  "s",
);
/** Numbers as `printf` writes them and JSON does not: `+5`, `.5`, `5.`, `05.2`. Digits alone, as in `007`, may be a name. */
const LOOSE_NUMBER = /^(?!\d+$)[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const SPECIAL_NUMBERS = new Map([
  ["nan", "NaN"],
  ["-nan", "NaN"],
  ["inf", "Infinity"],
  ["-inf", "-Infinity"],
]);

/** The payload itself if it is JSON or is no text, and else its text as a JSON number or string. */
export function asJson(payload: Buffer): Buffer {
  if (payload[0] === OPEN_OBJECT || !isUtf8(payload)) return payload;
  // C senders often send a string with its terminator.
  const isTerminated = payload.at(-1) === 0;
  const text = payload.toString("utf8", 0, payload.length - Number(isTerminated)).trim();
  if (JSON_TEXT.test(text)) return isTerminated ? payload.subarray(0, -1) : payload;
  if (/[^\P{Cc}\t\n\r]/u.test(text)) return payload;
  if (LOOSE_NUMBER.test(text)) return Buffer.from(String(Number(text)));
  return Buffer.from(SPECIAL_NUMBERS.get(text.toLowerCase()) ?? JSON.stringify(text));
}
