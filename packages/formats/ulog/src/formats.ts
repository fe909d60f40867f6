// Works out where each member of a logged message lies.
import { fail, LIMITS, ok, type Result } from "@pj/base";
import { type Declaration, parseDeclaration } from "./declaration.js";
import { MOST_MESSAGE_BYTES } from "./records.js";

/** A field of a format. Padding, and whatever takes no bytes, is no member. */
export interface Member extends Declaration {
  readonly byteOffset: number;
  readonly elementBytes: number;
  readonly nested: Format | undefined;
}

/** The layout of a message. */
export interface Format {
  readonly members: readonly Member[];
  readonly bytes: number;
  /** Without the padding at the end, which a logger may leave out. */
  readonly leastBytes: number;
  readonly depth: number;
}

/** The formats of a log. One may use another that comes later, so each is resolved only when first needed. */
export class Formats {
  readonly #texts = new Map<string, string>();
  readonly #resolved = new Map<string, Result<Format>>();

  /** Takes the text of a format record: `name:type field;type field;`. */
  define(text: string): void {
    const colon = text.indexOf(":");
    const [name, fields] = [text.slice(0, colon), text.slice(colon + 1)];
    if (this.#texts.get(name) !== fields) this.#resolved.delete(name);
    this.#texts.set(name, fields);
  }

  /** Fails with `corrupt`, which costs only this format, or with `limit`. */
  resolve(name: string, level = 1): Result<Format> {
    let format = this.#resolved.get(name);
    if (!format) {
      // This is what a format that contains itself will find.
      this.#resolved.set(name, fail("corrupt", `the format "${name}" contains itself`));
      this.#resolved.set(name, (format = this.#layOut(name, level)));
    }
    return format;
  }

  #layOut(name: string, level: number): Result<Format> {
    const text = this.#texts.get(name);
    if (text === undefined) return fail("corrupt", `the format "${name}" is missing`);
    if (level > LIMITS.nesting) return tooDeep(name);
    const members: Member[] = [];
    let [bytes, leastBytes, depth] = [0, 0, 1];
    for (const part of text.split(";").filter((field) => field.trim() !== "")) {
      const declaration = parseDeclaration(part.trim());
      if (!declaration) return fail("corrupt", `the format "${name}" has a field that cannot be read`);
      const nested = declaration.scalar ? ok(undefined) : this.resolve(declaration.typeName, level + 1);
      if (!nested.ok) return nested;
      const elementBytes = (declaration.scalar ?? nested.value)!.bytes;
      const byteOffset = bytes;
      bytes += elementBytes * (declaration.length ?? 1);
      depth = Math.max(depth, 1 + (nested.value?.depth ?? 0));
      if (bytes === byteOffset || declaration.name.startsWith("_padding")) continue;
      members.push({ ...declaration, byteOffset, elementBytes, nested: nested.value });
      leastBytes = bytes - elementBytes + (nested.value?.leastBytes ?? elementBytes);
    }
    if (bytes > MOST_MESSAGE_BYTES) return fail("corrupt", `the format "${name}" is larger than a record can be`);
    return depth > LIMITS.nesting ? tooDeep(name) : ok({ members, bytes, leastBytes, depth });
  }
}

function tooDeep(name: string): Result<never> {
  return fail("limit", `the nesting of formats passes the limit of ${LIMITS.nesting} levels at "${name}"`);
}
