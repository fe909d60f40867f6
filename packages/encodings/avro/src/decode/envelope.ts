// Debezium's change events in Avro, which are known by their schema.
import { type ByteCursor, type ChangeEnvelope } from "@pj/format-kit";
import type { Plan } from "../schema/plan.js";
import { readChoice, readPlain, skipValue } from "./wire.js";

/** All of an envelope but its row, and where that lies. */
export interface Envelope extends ChangeEnvelope {
  readonly transaction?: { readonly id?: unknown } | undefined;
  /** `after`, or for a delete `before`. */
  readonly row?: { readonly plan: Plan; readonly byteOffset: number } | undefined;
}

/** The type of a table's channel. */
export const CHANGE_EVENT = "io.debezium.Envelope";

const has = ({ kind, members }: Plan, ...names: string[]): boolean =>
  kind === "record" && names.every((name) => members.some((member) => member.name === name));

/** Whether a schema's messages may be change events. */
export function isEnvelope(plan: Plan): boolean {
  return has(plan, "before", "after", "source", "op");
}

/** Whether a schema is that of heartbeats, or of the markers of transactions. */
export function isMarker(plan: Plan): boolean {
  return (
    plan.name === "io.debezium.connector.common.Heartbeat" ||
    has(plan, "status", "id", "event_count", "data_collections")
  );
}

/** Reads a message to its end. */
export function readEnvelope({ members }: Plan, input: ByteCursor): Envelope {
  const envelope: Record<string, unknown> = {};
  for (const { name, plan: given } of members) {
    if (name !== "before" && name !== "after") {
      envelope[name] = readPlain(given, input);
      continue;
    }
    const plan = given.kind === "optional" ? readChoice(given.members, input).plan : given;
    if (plan.kind === "record" && (name === "after" || !envelope.row))
      envelope.row = { plan, byteOffset: input.offset };
    skipValue(plan, input);
  }
  return envelope;
}
