// What Debezium's change events mean, in whichever encoding they come.
import type { Channel, Timestamp } from "@pj/base";

/** The part of an envelope that says where and when, with integers as numbers or bigints. */
export interface ChangeEnvelope {
  readonly op?: unknown;
  readonly source?: unknown;
  readonly ts_ms?: unknown;
}

/** A change to one row of a table. */
export interface ChangeEvent {
  /** The table, as `public.pumps`. */
  readonly topic: string;
  /** When the database made the change. */
  readonly time: Timestamp;
}

/** Create, read in a snapshot, update, delete and truncate. */
const OPERATIONS: readonly unknown[] = ["c", "r", "u", "d", "t"];

const isName = (value: unknown): value is string => typeof value === "string" && value !== "";

function timeOf(stamp: unknown, unitNs: bigint): Timestamp | undefined {
  const time = typeof stamp === "bigint" || Number.isInteger(stamp) ? BigInt(stamp as number) * unitNs : -1n;
  return time >= 0n && time < 2n ** 63n ? time : undefined;
}

/** The table and time of an envelope, or nothing if it is no change event. */
export function changeEventOf({ op, source, ts_ms: connectorMs }: ChangeEnvelope): ChangeEvent | undefined {
  if (!OPERATIONS.includes(op) || typeof source !== "object" || source === null) return undefined;
  const { schema, db, table, ts_ns: ns, ts_us: us, ts_ms: ms } = source as Record<string, unknown>;
  const stamp = timeOf(ns, 1n) ?? timeOf(us, 1000n) ?? timeOf(ms, 1_000_000n);
  if (!isName(table) || stamp === undefined) return undefined;
  const owner = [schema, db].find(isName);
  // Some connectors give the rows of a snapshot the time 0.
  return { topic: owner ? `${owner}.${table}` : table, time: stamp || (timeOf(connectorMs, 1_000_000n) ?? 0n) };
}

/** The channel of a table, whose messages have their event's time. Transactions overlap, so it may step back. */
export function changeChannel(channel: Channel, { topic }: ChangeEvent): Channel {
  return { ...channel, topic, isStamped: true, isUnordered: true };
}
