// Walks a YAML file, and knows the line of each of its values.
import { PjError } from "@pj/base";
import { nearestNames } from "@pj/derived/internal/parts";
import {
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from "yaml";

interface YamlFile {
  readonly document: Document;
  readonly placeOf: (offset: number) => string;
}

const QUOTE_IT = "put an expression in single quotes if it starts with { or !, or holds a colon";
const INDENT_IT = "indent with spaces, so that the keys of a rule line up";
/** By the code of a fault. Most others come from an expression that YAML takes for its own syntax. */
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: INDENT_IT,
  TAB_AS_INDENT: INDENT_IT,
  BLOCK_AS_IMPLICIT_KEY: `${INDENT_IT}, and ${QUOTE_IT}`,
  DUPLICATE_KEY: "give each key once, and start each rule with a dash",
  MULTIPLE_DOCS: "remove the line of dashes",
};

/** One value of a file. A method that finds it to be of another kind throws `bad-rules`, with its line. */
export class YamlEntry {
  readonly key: string;
  /** The file's name and the line. */
  readonly where: string;
  readonly #file: YamlFile;
  readonly #node: unknown;

  private constructor(file: YamlFile, key: string, node: unknown, offset: number) {
    this.key = key;
    this.where = file.placeOf(offset);
    this.#file = file;
    this.#node = isAlias(node) ? node.resolve(file.document) : node;
  }

  /** The whole of a file. */
  static parse(text: string, fileName: string): YamlEntry {
    const lineCounter = new LineCounter();
    // Text that is copied from a page or a chat is often indented with no-break spaces.
    const plain = text.replace(/^[ \u00a0]+/gm, (indent) => " ".repeat(indent.length));
    const document = parseDocument(plain, { lineCounter, intAsBigInt: true, prettyErrors: false });
    const placeOf = (offset: number): string => `${fileName}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
    // A warning is a misreading too: `!{armed}` would be taken for a tag.
    const [fault] = [...document.errors, ...document.warnings];
    if (!fault) return new YamlEntry({ document, placeOf }, "the file", document.contents, 0);
    const cause = fault.code === "MULTIPLE_DOCS" ? "a second document starts" : fault.message;
    throw new PjError("bad-rules", `${placeOf(fault.pos[0])}: ${cause}; ${REMEDIES[fault.code] ?? QUOTE_IT}`);
  }

  error(message: string): PjError {
    return new PjError("bad-rules", `${this.where}: ${message}`);
  }

  /** A number, a bool or text. */
  get value(): unknown {
    return isScalar(this.#node) ? this.#node.value : undefined;
  }

  /** A value as it was written. */
  text(): string {
    const node = this.#node;
    if (!isScalar(node)) throw this.error(`${this.key} must be one value; ${QUOTE_IT}`);
    const text = (node.source ?? "").trim();
    if (node.value === null || text === "") throw this.error(`${this.key} is empty; give it a value`);
    if (this.key !== "name" && /^[“”‘’„]/.test(text))
      throw this.error(`${text[0]} is a curly quote; write a straight one`);
    return text;
  }

  list(itemName: string): YamlEntry[] {
    if (this.value === null) return [];
    if (!isSeq(this.#node)) throw this.error(`${this.key} must be a list; start each entry with a dash and a space`);
    return this.#node.items.map((item) => this.#child(itemName, item, item));
  }

  /** Its entries by key, each of which must be among those `known`, or fit `pattern`. */
  map(known: readonly string[], pattern?: RegExp): Map<string, YamlEntry> {
    if (!isMap(this.#node))
      throw this.error(`${this.key} must have keys, as in "${known[0]}: …", with a space after the colon`);
    const entries = this.#node.items.map(({ key, value }) => this.#child(String(key), value, key));
    const unknown = entries.find(({ key }) => !known.includes(key) && !pattern?.test(key));
    if (!unknown) return new Map(entries.map((entry) => [entry.key, entry]));
    if (/^\w+:\S/.test(unknown.key)) throw unknown.error(`"${unknown.key}" needs a space after its colon`);
    const [nearest] = nearestNames(unknown.key, known);
    throw unknown.error(`there is no key "${unknown.key}" here; the nearest is "${nearest}", of ${known.join(", ")}`);
  }

  #child(key: string, node: unknown, start: unknown): YamlEntry {
    return new YamlEntry(this.#file, key, node, (start as Node | null)?.range?.[0] ?? 0);
  }
}
