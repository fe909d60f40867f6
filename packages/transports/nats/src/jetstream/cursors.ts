// Keeps each reader's position on the server.
import { AckPolicy, type ConsumerInfo, DeliverPolicy, JetStreamApiCodes, type JsMsg } from "@nats-io/jetstream";
import { type LogBounds, PjError, unwrap } from "@pj/base";
import { checkCursorName } from "@pj/base/log-rules";
import { ignoreCode, type Server, withRetries } from "./server.js";

// A cursor is a durable consumer. A server may move a consumer's own floor when it removes messages, which would hide
// the loss. So the position that counts is in the description, and the floor follows it for NATS's own tools to show.
const POSITION = /^pj-cursor next=(\d+)$/;
const MOST_FETCHED = 4096;
const YEAR_NS = 365 * 86_400e9;

function findConsumer(server: Server, name: string): Promise<ConsumerInfo | undefined> {
  unwrap(checkCursorName(name));
  const { manager, stream } = server;
  return withRetries(server, () =>
    manager.consumers.info(stream, name).catch(ignoreCode(JetStreamApiCodes.ConsumerNotFound)),
  );
}

function positionOf({ name, config }: ConsumerInfo): bigint {
  const [, next] = POSITION.exec(config.description ?? "") ?? [];
  if (next !== undefined) return BigInt(next);
  throw new PjError("bad-argument", `the consumer "${name}" is not a journal's cursor; use another name`);
}

/** The next offset to deliver, unless the cursor has acknowledged nothing. */
export async function readCursor(server: Server, name: string): Promise<bigint | undefined> {
  const consumer = await findConsumer(server, name);
  return consumer && positionOf(consumer);
}

/** Moves a cursor forward to `next`. */
export async function advanceCursor(server: Server, name: string, next: bigint, { first }: LogBounds): Promise<void> {
  const { manager, stream } = server;
  const found = await findConsumer(server, name);
  if (found && positionOf(found) >= next) return;
  const description = `pj-cursor next=${next}`;
  const fresh = {
    durable_name: name,
    description,
    deliver_policy: DeliverPolicy.StartSequence,
    opt_start_seq: Number(next),
    ack_policy: AckPolicy.All,
    ack_wait: YEAR_NS,
    max_ack_pending: -1,
    headers_only: true,
  };
  const info = await withRetries(server, () =>
    found ? manager.consumers.update(stream, name, { description }) : manager.consumers.add(stream, fresh),
  );
  await raiseFloor(server, info, Math.max(info.delivered.stream_seq, Number(first)), Number(next));
}

/** Acknowledges up to a sequence number. The server takes that only for messages that this consumer has delivered. */
async function raiseFloor({ manager }: Server, info: ConsumerInfo, from: number, to: number): Promise<void> {
  const consumer = manager.jetstream().consumers.getConsumerFromInfo(info);
  for (let delivered = from; delivered < to;) {
    let last: JsMsg | undefined;
    const batch = await consumer.fetch({ max_messages: Math.min(MOST_FETCHED, to - delivered), expires: 1000 });
    for await (const message of batch) if (message.seq <= to) last = message;
    if (!last) return;
    await last.ackAck();
    delivered = last.seq;
  }
}
