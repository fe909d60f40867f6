// The topics of one kind of message: one for each instance.
import type { Value } from "@pj/base";
import type { TopicRecords } from "@pj/format-kit/columns";
import { bindTopic } from "./bind-topic.js";
import type { LogContext } from "./log-context.js";
import { type Member, type MessageFormat, valueOf } from "./message-format.js";
import { findTime } from "./message-time.js";
import { SIDE_MESSAGES } from "./side-topics.js";

/** Finds the time and the topic of each message of one format. */
export class MessageTopics {
  readonly format: MessageFormat;
  readonly isSideMessage: boolean;
  readonly #context: LogContext;
  readonly #name: string;
  readonly #time: Member | undefined;
  readonly #timeOffset: number;
  readonly #timeBytes: number;
  readonly #tickUs: number;
  readonly #instance: Member | undefined;
  /** By the byte that holds the instance, which is how nearly all messages have it. `null` is a topic that is not wanted. */
  readonly #byByte: (TopicRecords | null | undefined)[] = [];
  readonly #byInstance = new Map<Value, TopicRecords | null>();

  constructor(format: MessageFormat, context: LogContext) {
    this.format = format;
    this.isSideMessage = SIDE_MESSAGES.includes(format.name);
    this.#context = context;
    this.#name = claimName(format, context);
    const time = findTime(format, context.definitions.formats);
    this.#time = time?.member;
    this.#timeOffset = time?.member.byteOffset ?? 0;
    this.#timeBytes = time?.member.bytes ?? 0;
    this.#tickUs = time?.tickUs ?? 0;
    this.#instance = format.members[format.unitIds.indexOf("#")];
  }

  /** The time of the message at `start`. One that has none takes `latestUs`. */
  timeUsAt(piece: DataView, start: number, latestUs: number): number {
    if (this.#timeBytes === 0) return latestUs;
    const at = start + this.#timeOffset;
    const high = this.#timeBytes === 8 ? piece.getUint32(at + 4, true) : 0;
    return (piece.getUint32(at, true) + high * 2 ** 32) * this.#tickUs;
  }

  /** Where the message at `start` goes, unless its topic is not wanted. */
  rowsOf(piece: Uint8Array, start: number): TopicRecords | null {
    const instance = this.#instance;
    if (instance && instance.bytes > 1) return this.#open(valueOf(piece.subarray(start), instance));
    const byte = instance ? piece[start + instance.byteOffset]! : 0;
    const known = this.#byByte[byte];
    return known === undefined ? (this.#byByte[byte] = this.#open(byte)) : known;
  }

  #open(instance: Value): TopicRecords | null {
    let rows = this.#byInstance.get(instance);
    if (rows === undefined) {
      const name = instance ? `${this.#name}.${instance}` : this.#name;
      rows = this.#context.sorter.open(name, () => bindTopic(name, this.format, this.#time, this.#context)) ?? null;
      this.#byInstance.set(instance, rows);
    }
    return rows;
  }
}

function claimName({ name, members }: MessageFormat, { formatOfName, view }: LogContext): string {
  const layout = JSON.stringify(members);
  let unique = name;
  for (let suffix = 2; (formatOfName.get(unique) ?? layout) !== layout; suffix++) unique = `${name}_${suffix}`;
  formatOfName.set(unique, layout);
  if (unique !== name) view.warn("duplicate-name", `two messages are named "${name}"; the later is "${unique}"`);
  return unique;
}
