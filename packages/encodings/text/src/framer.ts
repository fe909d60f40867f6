// Sorts lines into readings, which stay on their channel, and log lines.
import type { ByteSplitter, ByteStreamStart, Channel, Framer, FramerView, LoadOptions, RawMessage } from "@pj/base";
import { type LineOptions, LineSplitter } from "@pj/format-kit";
import { type Divider, LOG_TOPIC, readLine } from "./line.js";

/** How long a line of names waits for the numbers that would show it to be a header, before it is logged. */
const HEADER_WAIT_MS = 250;
const UTF8 = new TextDecoder();

/** A line that holds only names. `Sensor ready` is one too, so it counts as a header only once numbers fit it. */
interface Names {
  readonly channel: Channel;
  readonly message: RawMessage;
  readonly count: number;
  readonly divider: Divider;
}

/** The lines of names that one topic has had. */
interface Headers {
  /** The last line of each length that has not been used yet. */
  readonly unused: Map<number, Names>;
  inUse?: Names;
}

/** The framer of `text`. */
export class TextFramer implements Framer {
  readonly #view: FramerView;
  readonly #lineOptions: LineOptions;
  readonly #headers = new Map<string, Headers>();
  /** The last line, if it held names and is neither logged nor used yet. */
  #undecided: Names | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: FramerView, { textEncoding }: LoadOptions) {
    this.#view = view;
    this.#lineOptions = { textEncoding, endsAtReturn: true };
  }

  take(channel: Channel, message: RawMessage): void {
    const lines = this.splitBytes(channel, {});
    lines.push(message);
    lines.end(false);
  }

  splitBytes(channel: Channel, { isJoinedLate = false }: ByteStreamStart): ByteSplitter {
    let mayBePart = isJoinedLate;
    const onLine = (line: RawMessage): void => {
      this.#sort(channel, line, mayBePart);
      mayBePart = false;
    };
    return new LineSplitter(onLine, this.#view, this.#lineOptions);
  }

  end(): void {
    clearTimeout(this.#timer);
    if (this.#undecided) this.#log(this.#undecided.channel, this.#undecided.message);
    this.#undecided = undefined;
  }

  /** `3.4` may be all that came of `23.4`, so a line that `mayBePart` of one gives no readings. */
  #sort(channel: Channel, message: RawMessage, mayBePart: boolean): void {
    const line = readLine(UTF8.decode(message.payload));
    const header = line.kind === "numbers" && this.#takeHeader(channel, line.cells.length, line.divider);
    if (header === this.#undecided) this.#undecided = undefined;
    this.end();
    if (header) this.#view.deliver(channel, header.message);
    if (line.kind === "names") this.#hold({ channel, message, count: line.cells.length, divider: line.divider });
    else if (line.kind === "other" || mayBePart) this.#log(channel, message);
    else this.#view.deliver(channel, message);
  }

  #hold(names: Names): void {
    const { topic } = names.channel;
    const headers: Headers = this.#headers.get(topic) ?? { unused: new Map() };
    this.#headers.set(topic, headers);
    // Words between spaces are more likely a remark than the successor of a header with commas or tabs.
    const last = headers.unused.get(names.count) ?? headers.inUse;
    if (names.divider !== "space" || (last?.divider ?? "space") === "space") headers.unused.set(names.count, names);
    this.#undecided = names;
    this.#timer = setTimeout(() => this.end(), HEADER_WAIT_MS);
  }

  /** The new header, if there is one, of numbers that come now. */
  #takeHeader({ topic }: Channel, count: number, divider: Divider): Names | false {
    const headers = this.#headers.get(topic);
    const names = headers?.unused.get(count);
    if (!headers || !names || (names.divider === "space" && divider === "comma")) return false;
    headers.unused.delete(count);
    return (headers.inUse = names);
  }

  #log(channel: Channel, message: RawMessage): void {
    this.#view.deliver({ ...channel, topic: LOG_TOPIC }, message);
  }
}
