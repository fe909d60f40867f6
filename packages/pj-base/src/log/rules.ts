// The checks that every implementation of `Log` makes, so that all of them refuse the same things.
import { LIMITS } from "../limits.js";
import { fail, type Failure, OK, type Result } from "../result.js";
import { MAX_TIMESTAMP } from "../time.js";
import type { LogMessage, LogWriterOptions } from "./log.js";

const isLogTime = (time: unknown): boolean => typeof time === "bigint" && time >= 0n && time <= MAX_TIMESTAMP;

/** Checks what every log asks of a batch. */
export function checkLogMessages(messages: readonly LogMessage[]): Result {
  for (const { channel, time, publishTime, payload } of messages) {
    if (typeof channel?.topic !== "string" || typeof channel.encoding !== "string" || !ArrayBuffer.isView(payload))
      return fail("bad-argument", "a message needs a channel with a topic and an encoding, and a Uint8Array payload");
    if (!isLogTime(time) || (publishTime !== undefined && !isLogTime(publishTime)))
      return fail("bad-time", `${channel.topic}: a time cannot be stored; give bigint nanoseconds from 0 to 2^63 - 1`);
    if (payload.length + (channel.schema?.length ?? 0) > LIMITS.liveMessageBytes)
      return fail("limit", `${channel.topic}: a message passes the limit of ${LIMITS.liveMessageBytes / 2 ** 20} MiB`);
  }
  return OK;
}

/** Checks the limits of retention. */
export function checkRetention({ retainNs = 1n, maxBytes = 1 }: LogWriterOptions): Result {
  if (typeof retainNs === "bigint" && retainNs > 0n && Number.isSafeInteger(maxBytes) && maxBytes > 0) return OK;
  return fail("bad-argument", "the age and the size to retain must be whole and above 0; leave them out to keep all");
}

/** Checks that a name suits a file and a server alike. */
export function checkCursorName(name: string): Result {
  if (/^[\w-]{1,64}$/.test(name)) return OK;
  return fail("bad-argument", `"${name}" cannot name a cursor; use up to 64 letters, digits, "-" and "_"`);
}

/** Checks that only a durable message is acknowledged. */
export function checkAcknowledged(offset: bigint, durable: bigint): Result {
  if (typeof offset === "bigint" && offset >= 0n && offset < durable) return OK;
  return fail("bad-argument", `offset ${offset} cannot be acknowledged; give one that was read, below ${durable}`);
}

/** The failure of a reader that retention has passed. */
export function expired(offset: bigint, first: bigint, cursor: string | undefined): Failure {
  const what = cursor === undefined ? `offset ${offset}` : `offset ${offset}, where the cursor "${cursor}" stands`;
  return fail("expired", `retention has removed ${what}; the first offset left is ${first}, so read from there`);
}
