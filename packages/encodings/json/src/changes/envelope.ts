// Tells Debezium's messages from other JSON, by their members.
import { type ChangeEvent, changeEventOf } from "@pj/format-kit";
import { OPEN_OBJECT } from "../decode/json-bytes.js";
import type { Key } from "../rows/key-tree.js";
import { type Members, membersOf, scalarOf } from "./members.js";

/** The type of a table's channel. Its messages are bare envelopes, and its schema, if any, is that of their wrapper. */
export const CHANGE_EVENT = "io.debezium.Envelope";

/** A change event in JSON. */
export interface Envelope extends ChangeEvent {
  readonly members: Members;
  /** Its text, and that of Kafka Connect's schema if it came wrapped with one. */
  readonly payload: Uint8Array;
  readonly schema: Uint8Array | undefined;
}

const SOURCE_MEMBERS = ["schema", "db", "table", "ts_ns", "ts_us", "ts_ms"];
const TRANSACTION_MEMBERS = ["status", "id", "event_count", "data_collections"];
const NULL = /^\s*null\s*$/i;

const isNull = (bytes: Uint8Array): boolean => bytes.length < 16 && NULL.test(String.fromCharCode(...bytes));

/**
 * A `marker` of a transaction is surely Debezium's, as is a tombstone or a heartbeat with a schema. One without is `bare`:
 * any sender might write `null` or `{"ts_ms": 1}`.
 */
export function readEnvelope(text: Uint8Array): Envelope | "marker" | "bare" | undefined {
  const outer = membersOf(text);
  const isWrapped = outer?.size === 2 && outer.has("schema") && outer.has("payload");
  const payload = isWrapped ? outer.get("payload")! : text;
  const members = isWrapped ? membersOf(payload) : outer;
  if (isNull(payload) || (members?.size === 1 && members.has("ts_ms"))) return isWrapped ? "marker" : "bare";
  if (!members) return undefined;
  if (TRANSACTION_MEMBERS.every((name) => members.has(name))) return "marker";
  const source = membersOf(members.get("source"));
  const op = scalarOf(members, "op");
  const event = changeEventOf({
    op,
    source: Object.fromEntries(SOURCE_MEMBERS.map((name) => [name, scalarOf(source, name)])),
    ts_ms: scalarOf(members, "ts_ms"),
  });
  if (!event || !(members.has("before") || members.has("after") || op === "t")) return undefined;
  const schema = isWrapped ? outer.get("schema") : undefined;
  return { ...event, members, payload, schema: schema?.[0] === OPEN_OBJECT ? schema : undefined };
}

/** Whether the places that the first rows of a file fill are those of change events. */
export function holdsChanges(places: ReadonlyMap<Key, unknown>): boolean {
  const paths = new Set(Array.from(places.keys(), ({ path }) => path.replace(/^payload\./, "")));
  const hasTime = ["ts_ms", "ts_us", "ts_ns"].some((name) => paths.has(`source.${name}`));
  const hasRow = [...paths].some((path) => /^(?:before|after)\./.test(path));
  return paths.has("op") && paths.has("source.table") && hasTime && hasRow;
}

/** Whether two envelopes have the same schema, or both have none. */
export function isSameSchema(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (!a || !b || a.length !== b.length) return a === b;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
