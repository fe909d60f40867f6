// Writes the change events of one table and one schema as rows.
import { type LoadOptions, type Result, type Timestamp, unwrap } from "@pj/base";
import { badMessage, readDecimal, type TopicView } from "@pj/format-kit";
import { OPEN_OBJECT } from "../decode/json-bytes.js";
import { JsonMessageDecoder } from "../decode/json-message.js";
import { StampClock } from "../message/stamp-clock.js";
import { checkDepth, FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { RowWriter } from "../rows/row-writer.js";
import {
  type ConnectSchema,
  DECIMAL,
  fieldsOf,
  rowSchemaOf,
  schemaAt,
  typeOf,
  VARIABLE_DECIMAL,
} from "./connect-schema.js";
import { type Members, membersOf, scalarOf } from "./members.js";

const NOT_FINITE = /^(?:NaN|-?Infinity)$/;

function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
  } catch {
    throw badMessage("a decimal is not in base64");
  }
}

/** One table's rows. Its methods throw a `PjError` for a bad event or a limit. */
export class ChangeWriter {
  readonly #view: TopicView;
  readonly #rows: FlatRows;
  readonly #decoder: JsonMessageDecoder;
  readonly #writer: RowWriter;
  readonly #clock: StampClock;
  readonly #schema: ConnectSchema | undefined;
  readonly #schemas = new WeakMap<Key, ConnectSchema>();

  constructor(view: TopicView, topic: string, schema: Uint8Array | undefined, options: LoadOptions) {
    this.#view = view;
    this.#rows = new FlatRows(options);
    this.#decoder = new JsonMessageDecoder(this.#rows);
    this.#writer = new RowWriter(view, topic);
    this.#clock = unwrap(StampClock.create(topic, view, { ...options, live: false }));
    this.#schema = rowSchemaOf(schema);
    this.#declareColumns(this.#rows.tree.root, this.#schema, 1);
  }

  write(envelope: Members, time: Timestamp): Result {
    const rows = this.#rows;
    const row = [envelope.get("after"), envelope.get("before")].find((side) => side?.[0] === OPEN_OBJECT);
    rows.clear();
    const text = this.#decoder.decode(row ?? new TextEncoder().encode("{}"));
    if (this.#schema) this.#applySchema();
    const added = {
      _op: scalarOf(envelope, "op"),
      _transaction: scalarOf(membersOf(envelope.get("transaction")), "id"),
    };
    for (const [name, value] of Object.entries(added))
      if (value !== undefined) rows.set(rows.tree.member(rows.tree.root, name, 0), String(value));
    const written = this.#writer.write(rows, 0, this.#clock.timeOf(rows, 0, text, { time, payload: text }));
    rows.warn(this.#view);
    return written;
  }

  /** So that a column is there, and in its place, while it is still null. */
  #declareColumns(parent: Key, struct: ConnectSchema | undefined, depth: number): void {
    checkDepth(depth);
    for (const [i, member] of fieldsOf(struct).entries()) {
      const key = this.#rows.tree.member(parent, member.field as string, i);
      this.#declare(key, member);
      if (!typeOf(member)) this.#declareColumns(key, member, depth + 1);
    }
  }

  #declare(key: Key, schema: ConnectSchema): void {
    const type = typeOf(schema);
    this.#rows.tree.keep();
    this.#schemas.set(key, schema);
    if (type) this.#writer.declare(key, type);
  }

  #schemaAt(key: Key): ConnectSchema {
    if (!this.#schemas.has(key)) this.#declare(key, schemaAt(this.#schema, key) ?? {});
    return this.#schemas.get(key)!;
  }

  /** Writes the row anew, with the values that the schema means. */
  #applySchema(): void {
    const rows = this.#rows;
    const [keys, values, starts] = [
      rows.keys.slice(0, rows.size),
      rows.values.slice(0, rows.size),
      rows.textStarts.slice(0, rows.size),
    ];
    rows.restartRow();
    for (const [i, key] of keys.entries()) {
      const value = values[i]!;
      const parent = key.parent!;
      if (this.#schemaAt(parent).name === VARIABLE_DECIMAL) {
        const scale = values[keys.indexOf(parent.members!.get("scale")!)];
        if (key.name === "value") this.#setDecimal(parent, String(value), Number(scale));
        continue;
      }
      const { name, type, parameters } = this.#schemaAt(key);
      if (typeof value === "string" && name === DECIMAL) this.#setDecimal(key, value, Number(parameters?.scale));
      else if (type !== "double" && type !== "float") rows.set(key, value, starts[i]);
      else
        rows.set(
          key,
          typeof value === "bigint" || NOT_FINITE.test(typeof value === "string" ? value : "") ? Number(value) : value,
          starts[i],
        );
    }
  }

  #setDecimal(key: Key, base64: string, scale: number): void {
    const rows = this.#rows;
    const { value, exact } = readDecimal(fromBase64(base64), scale, typeOf(this.#schemaAt(key)) as "int64" | "float64");
    if (value !== null) rows.set(key, value);
    if (exact === undefined) return;
    rows.set(rows.tree.member(key, "exact", 0), exact);
    this.#view.warn(
      "rounded",
      `decimals in "${key.path}" have more digits than it holds; all are in "${key.path}.exact"`,
    );
  }
}
