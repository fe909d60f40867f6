// Decodes the JSON of one message into rows.
import { badMessage } from "@pj/format-kit";
import type { FlatRows } from "../rows/flat-rows.js";
import { OPEN_ARRAY, OPEN_OBJECT } from "./json-bytes.js";
import { JsonDecoder } from "./json.js";
import type { MessageDecoder } from "./message-decoder.js";

const MOST_KEPT_BYTES = 1 << 20;
/** The start of `Temp:23.4`, `>ax:0.5` or `1,2,3`. */
const READINGS = /^\s*(?:>?\p{L}[^\s:=]* *[:=]\s*|-?[\d.]+[,\s]+)-?\.?\d/u;

/** Reads a JSON message: one value, a batch, or several objects one after another, as in a datagram of lines. */
export class JsonMessageDecoder implements MessageDecoder {
  readonly #json: JsonDecoder;
  #scratch = new Uint8Array();

  constructor(rows: FlatRows) {
    this.#json = new JsonDecoder(rows);
  }

  decode(payload: Uint8Array): Uint8Array {
    const json = this.#json;
    const bytes = this.#withLineEnd(payload);
    json.bytes = bytes;
    json.end = payload.length;
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    let at = json.skipSpace(hasMark ? 3 : 0);
    const isComposite = (): boolean => bytes[at] === OPEN_OBJECT || bytes[at] === OPEN_ARRAY;
    const mayRepeat = isComposite();
    do {
      at = json.startsBatch(at) ? json.batch(at) : json.row(at, 0);
      if (at >= 0) at = json.skipSpace(at);
    } while (at >= 0 && mayRepeat && isComposite());
    if (at === json.end) return bytes;
    if (at >= 0) json.expected("nothing more", at);
    if (payload[0] === 0 && payload[1] === 0 && payload.length >= 5)
      throw badMessage(
        'it is not JSON, but looks like Avro; add ?registry=URL to the URL, and pass `encoding: "avro"`',
      );
    if (READINGS.test(new TextDecoder().decode(payload.subarray(0, 200))))
      throw badMessage('it is not JSON, but looks like a line of readings; pass `encoding: "text"`');
    throw badMessage(`it is not JSON: ${json.fault} at byte ${json.faultAt}`);
  }

  /** The copy costs far less than checking bounds at every byte would. */
  #withLineEnd(payload: Uint8Array): Uint8Array {
    const bytes = payload.length < this.#scratch.length ? this.#scratch : new Uint8Array(payload.length + 256);
    if (bytes.length <= MOST_KEPT_BYTES) this.#scratch = bytes;
    bytes.set(payload);
    bytes[payload.length] = 10;
    return bytes;
  }
}
