// How every host binds a channel to a parser, and hands it a message.
import { LIMITS } from "../limits.js";
import type { PayloadFetcher } from "../objects.js";
import type { Channel, MessageParser, ParserOptions, RawMessage } from "../plugin/parser.js";
import { fail, messageOf, OK, type Result } from "../result.js";

/** Whether two channels of one topic can share a parser. No schema is the same as an empty one. */
export function isSameChannel(a: Channel, b: Channel): boolean {
  if (a.encoding !== b.encoding || a.typeName !== b.typeName || a.schemaEncoding !== b.schemaEncoding) return false;
  if (a.options !== b.options && JSON.stringify(a.options) !== JSON.stringify(b.options)) return false;
  if (!a.isStamped !== !b.isStamped || !a.isUnordered !== !b.isUnordered) return false;
  if ((a.schema?.length ?? 0) !== (b.schema?.length ?? 0)) return false;
  return !a.schema || a.schema.every((byte, i) => byte === b.schema![i]);
}

/** What a channel's parser is told. A server's stamp is no time of arrival, so no stamp in the message replaces it. */
export function parserOptionsFor(channel: Channel, options: ParserOptions): ParserOptions {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  // Both name the time field, so the one that is given now replaces either.
  const field = (options.timeField ?? options.timeColumn) !== undefined && { timeField: undefined };
  const all = channel.options ? { ...channel.options, ...field, ...Object.fromEntries(given) } : options;
  return channel.isStamped ? { ...all, live: false } : all;
}

/** Runs a parser on a message that is within the limit, and gives whatever goes wrong as a failure. */
export function parseMessage(parser: MessageParser, message: RawMessage, isLive: boolean): Result {
  const mostBytes = isLive ? LIMITS.liveMessageBytes : LIMITS.fileMessageBytes;
  if (message.payload.length > mostBytes)
    return fail("limit", `a message passes the limit of ${mostBytes / 2 ** 20} MiB`);
  try {
    const parsed = parser.parse(message) as Result | undefined;
    if (parsed?.ok === true || (parsed?.ok === false && typeof parsed.error?.message === "string")) return parsed;
    return fail("plugin-failed", "the parser gave no Result; it must return OK or fail(…)");
  } catch (thrown) {
    return fail("plugin-failed", `the parser failed: ${messageOf(thrown)}`);
  }
}

/** Whether `pushSlice` can take these bytes of the message that is being parsed, if one is. */
export function checkSlice(message: RawMessage | undefined, byteOffset: number, byteLength: number): Result {
  if (!message) return fail("no-message", "no message is being parsed; call pushSlice only from parse");
  const [end, { length }] = [byteOffset + byteLength, message.payload];
  if (byteOffset >= 0 && byteLength >= 0 && end <= length) return OK;
  return fail(
    "out-of-range",
    `bytes ${byteOffset} to ${end} are not within the message's ${length}; pass a part of it`,
  );
}

/** A function of its own, so that the closure holds nothing of the message. */
function fetcherOfSlice(refetch: PayloadFetcher, start: number, end: number): PayloadFetcher {
  return async () => {
    const payload = await refetch();
    if (payload.length < end) throw new Error("the message is shorter than when it was loaded; open the file again");
    return new Uint8Array(payload.subarray(start, end));
  };
}

/** A part of a message to keep: the way to fetch it if its source has one, or else a copy. */
export function sliceOf(
  { payload, refetch }: RawMessage,
  byteOffset: number,
  byteLength: number,
): Uint8Array | PayloadFetcher {
  const end = byteOffset + byteLength;
  // Not `slice`, which on a Node Buffer shares memory.
  return refetch ? fetcherOfSlice(refetch, byteOffset, end) : new Uint8Array(payload.subarray(byteOffset, end));
}
