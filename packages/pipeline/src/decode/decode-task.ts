// Both ends of the task that takes a batch of messages to a worker.
import type { Channel, ParserOptions, Plugin, Timestamp } from "@pj/base";
import type { TaskHandler } from "../pool/serve-tasks.js";
import { BatchDecoder } from "./batch-decoder.js";
import type { ChannelMessage, Decoded, SlicedPayload } from "./decoded.js";

/** Messages in a few flat arrays, which cross to a worker far faster than objects do. It holds all that a new worker needs. */
export interface DecodeTask {
  readonly options: ParserOptions;
  readonly channels: ReadonlyMap<number, Channel>;
  readonly channelIds: Uint32Array;
  /** Two for each message: its time, and its publish time. */
  readonly times: BigInt64Array;
  readonly hasPublishTime: Uint8Array;
  readonly byteEnds: Uint32Array;
  readonly bytes: Uint8Array;
  /** As for `BatchDecoder.decode`. */
  readonly release?: Timestamp | "all" | undefined;
}

/** Copies messages into a task. */
export function packTask(
  messages: readonly ChannelMessage[],
  idOf: (channel: Channel) => number,
  options: ParserOptions,
): DecodeTask {
  const task = {
    options,
    channels: new Map<number, Channel>(),
    channelIds: new Uint32Array(messages.length),
    times: new BigInt64Array(2 * messages.length),
    hasPublishTime: new Uint8Array(messages.length),
    byteEnds: new Uint32Array(messages.length),
    bytes: new Uint8Array(messages.reduce((sum, { message }) => sum + message.payload.length, 0)),
  };
  for (let i = 0, end = 0; i < messages.length; i++) {
    const { channel, message } = messages[i]!;
    task.channels.set((task.channelIds[i] = idOf(channel)), channel);
    task.times[2 * i] = message.time;
    task.times[2 * i + 1] = message.publishTime ?? 0n;
    task.hasPublishTime[i] = Number(message.publishTime !== undefined);
    task.bytes.set(message.payload, end);
    task.byteEnds[i] = end += message.payload.length;
  }
  return task;
}

/** What a decoding worker passes to `serveTasks`. Where two plugins parse one encoding, the later wins. */
export function decodeWith(plugins: readonly Plugin[]): TaskHandler<never, unknown> {
  const channels = new Map<number, Channel>();
  const findParser = (encoding: string): Plugin | undefined =>
    plugins.findLast(({ manifest }) => manifest.encodings?.includes(encoding));
  let decoder: BatchDecoder | undefined;
  return async (task: DecodeTask, transfer): Promise<Decoded<SlicedPayload>> => {
    for (const [id, channel] of task.channels) if (!channels.has(id)) channels.set(id, channel);
    const { channelIds, times, hasPublishTime, byteEnds, bytes } = task;
    const messages: ChannelMessage[] = [];
    for (let i = 0; i < channelIds.length; i++) {
      const payload = bytes.subarray(i === 0 ? 0 : byteEnds[i - 1], byteEnds[i]);
      const publishTime = hasPublishTime[i] ? times[2 * i + 1] : undefined;
      messages.push({ channel: channels.get(channelIds[i]!)!, message: { time: times[2 * i]!, publishTime, payload } });
    }
    const decoded = await (decoder ??= new BatchDecoder(findParser, task.options)).decode(messages, task.release);
    for (const block of decoded.blocks)
      for (const { values } of block.columns) if (!Array.isArray(values)) transfer.push(values.buffer as ArrayBuffer);
    return decoded;
  };
}
