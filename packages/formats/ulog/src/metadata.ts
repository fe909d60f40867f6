// The metadata of a log.
import type { ReportView } from "@pj/base";
import { isString } from "./declaration.js";
import { decodeValue, splitKeyValue } from "./key-value.js";

const MOST_VALUE_CHARACTERS = 16 << 20;
const DEFAULT_KINDS = ["default", "setup_default"];

/** Turns info records and the parameters at the start of a log into the dataset's metadata. */
export class Metadata {
  readonly #view: ReportView;
  /** A value in parts can break in the middle of a character, so each has a decoder of its own. */
  readonly #joined = new Map<string, { text: string; readonly decoder: TextDecoder }>();

  constructor(view: ReportView) {
    this.#view = view;
  }

  /** Takes the body of an info or parameter record. */
  set(body: Uint8Array, suffix = ""): void {
    const pair = splitKeyValue(body)!;
    this.#view.setMetadata(pair.key.name + suffix, decodeValue(pair).value!);
  }

  /** Takes the body of a record of a parameter's default. Its first byte has a bit for each kind that it is. */
  setDefault(body: Uint8Array): void {
    for (const [bit, kind] of DEFAULT_KINDS.entries()) {
      if (body[0]! & (1 << bit)) this.set(body.subarray(1), `.${kind}`);
    }
  }

  /** Takes the body of a multi-info record. Its first byte says whether it continues a line or starts one. */
  append(body: Uint8Array): void {
    const pair = splitKeyValue(body.subarray(1))!;
    const { name } = pair.key;
    let joined = this.#joined.get(name);
    if (!joined) this.#joined.set(name, (joined = { text: "", decoder: new TextDecoder() }));
    else if (joined.text.length > MOST_VALUE_CHARACTERS) {
      return this.#view.warn("dropped", `only the first 16 MiB of the info "${name}" were kept`);
    } else if (body[0] === 0) joined.text += "\n";
    joined.text += isString(pair.key)
      ? joined.decoder.decode(pair.bytes, { stream: true }).replaceAll("\0", "")
      : String(decodeValue(pair).value);
  }

  /** Stores the values that came in parts. */
  finish(): void {
    for (const [name, { text }] of this.#joined) this.#view.setMetadata(name, text);
  }
}
