// Sends each message of a log where it belongs, and keeps the log's clock.
import { DEFAULT_ARRAY_LIMIT, type LoadOptions, type SourceView, viewOf } from "@pj/base";
import { RecordSorter } from "@pj/format-kit/columns";
import { DEFINING_MESSAGES, Definitions } from "./definitions.js";
import { endOfMessage } from "./framing.js";
import { FMT_TYPE, HEADER_BYTES, type MessageFormat } from "./message-format.js";
import type { LogContext } from "./log-context.js";
import { MessageTopics } from "./message-topics.js";
import { SideTopics } from "./side-topics.js";

/** Takes the sound messages of a log, in order. */
export class LogContents {
  readonly definitions: Definitions = new Definitions();
  readonly #context: LogContext;
  readonly #byType: (MessageTopics | undefined)[] = Array.from({ length: 256 });
  #bytes: Uint8Array = new Uint8Array();
  #piece = viewOf(this.#bytes);
  /** The time of the last message that had one, which those without one take. */
  #nowUs = 0;

  constructor(view: SourceView, options: LoadOptions, mostPieceBytes: number) {
    this.#context = {
      view,
      definitions: this.definitions,
      sorter: new RecordSorter(view, mostPieceBytes, HEADER_BYTES),
      side: new SideTopics(view),
      arrayLimit: options.arrayLimit ?? DEFAULT_ARRAY_LIMIT,
      formatOfName: new Map(),
    };
  }

  /** Reads the definitions at the start of a log. The firmware logs data already while it is still writing the units. */
  preview(bytes: Uint8Array): void {
    const { definitions } = this;
    const isDefining = new Uint8Array(256);
    for (let at = 0, end; at < bytes.length; at = end || at + 1) {
      end = endOfMessage(bytes, at, definitions.lengths);
      const type = end && bytes[at + 2]!;
      if (type === FMT_TYPE) {
        definitions.define(bytes.subarray(at, end));
        const defined = bytes[at + HEADER_BYTES]!;
        isDefining[defined] = Number(DEFINING_MESSAGES.includes(definitions.formats[defined]?.name ?? ""));
      } else if (end && isDefining[type]) definitions.describe(bytes.subarray(at, end), definitions.formats[type]!);
    }
    definitions.rewind();
  }

  /** Sets the piece of the file in which the next messages lie. */
  usePiece(bytes: Uint8Array): void {
    this.#bytes = bytes;
    this.#piece = viewOf(bytes);
  }

  add(start: number, end: number): void {
    const topics = this.#byType[this.#bytes[start + 2]!];
    if (!topics) return this.#addOther(start, end);
    const timeUs = topics.timeUsAt(this.#piece, start, this.#nowUs);
    if (timeUs > Number.MAX_SAFE_INTEGER) {
      const message = `a row of "${topics.format.name}" is left out: its timestamp is too large to be a time`;
      return this.#context.view.warn("bad-time", message);
    }
    this.#nowUs = timeUs;
    topics.rowsOf(this.#bytes, start)?.add(start, timeUs);
    if (topics.isSideMessage) this.#context.side.add(this.#bytes.subarray(start, end), topics.format, timeUs);
  }

  /** Writes the messages of the present piece. */
  flush(): void {
    this.#context.sorter.flush(this.#bytes);
  }

  /** Takes a definition, or the first message of its type. */
  #addOther(start: number, end: number): void {
    const message = this.#bytes.subarray(start, end);
    const type = message[2]!;
    const format: MessageFormat | undefined = this.definitions.formats[type];
    if (type === FMT_TYPE) {
      const defined = this.definitions.define(message);
      this.#byType[message[HEADER_BYTES]!] = undefined;
      if (!defined.ok) this.#context.view.warn(defined.error.code, `${defined.error.message}; it is left out`);
    } else if (!format) {
      this.#context.view.warn("bad-message", `messages of type ${type} are left out, as their format cannot be used`);
    } else if (DEFINING_MESSAGES.includes(format.name)) this.definitions.describe(message, format);
    else {
      this.#byType[type] = new MessageTopics(format, this.#context);
      this.add(start, end);
    }
  }
}
