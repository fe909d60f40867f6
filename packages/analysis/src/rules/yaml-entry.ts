// Walks a YAML file, and knows the line of each of its values.
import { PjError } from "@pj/base";
import { listNames, nearestNames } from "@pj/derived/internal/paths";
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";

interface YamlFile {
  readonly document: Document;
  readonly placeOf: (offset: number) => string;
}

const QUOTE_IT = "put an expression in quotes if it starts with { or !, or holds a colon";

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
    const document = parseDocument(text, { lineCounter, intAsBigInt: true, prettyErrors: false });
    const placeOf = (offset: number): string => `${fileName}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
    // A warning is a misreading too: `!{armed}` would be taken for a tag.
    const [fault] = [...document.errors, ...document.warnings];
    if (!fault) return new YamlEntry({ document, placeOf }, "the file", document.contents, 0);
    const mayLackQuotes = !["DUPLICATE_KEY", "TAB_AS_INDENT", "MULTIPLE_DOCS"].includes(fault.code);
    throw new PjError("bad-rules", `${placeOf(fault.pos[0])}: ${fault.message}${mayLackQuotes ? `; ${QUOTE_IT}` : ""}`);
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
    return text;
  }

  list(itemName: string): YamlEntry[] {
    if (!isSeq(this.#node)) throw this.error(`${this.key} must be a list; start each entry with a dash`);
    return this.#node.items.map((item) => this.#child(itemName, item, item));
  }

  /** Its entries by key, each of which must be among those `known`, or fit `pattern`. */
  map(known: readonly string[], pattern?: RegExp): Map<string, YamlEntry> {
    if (!isMap(this.#node)) throw this.error(`${this.key} must have keys, such as ${listNames(known.slice(0, 2))}`);
    const entries = this.#node.items.map(({ key, value }) => this.#child(String(key), value, key));
    const unknown = entries.find(({ key }) => !known.includes(key) && !pattern?.test(key));
    if (!unknown) return new Map(entries.map((entry) => [entry.key, entry]));
    const [nearest] = nearestNames(unknown.key, known);
    throw unknown.error(`there is no key "${unknown.key}" here; the nearest is "${nearest}", of ${known.join(", ")}`);
  }

  #child(key: string, node: unknown, start: unknown): YamlEntry {
    return new YamlEntry(this.#file, key, node, (start as Node | null)?.range?.[0] ?? 0);
  }
}
