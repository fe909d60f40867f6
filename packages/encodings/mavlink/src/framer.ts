// Finds the frames in datagrams, and in the bytes of a serial port or a TCP connection.
import {
  type ByteSplitter,
  type ByteStreamStart,
  type Channel,
  type Framer,
  type FramerView,
  joinBytes,
  type RawMessage,
  type Timestamp,
} from "@pj/base";
import { Channels } from "./channels.js";
import { frameLength, isSoundAt, MOST_FRAME_BYTES, verify, whyRefused } from "./frame.js";
import { SIDE_TOPICS } from "./side-topics.js";

/** Cuts one stream of bytes. After noise it tries each byte, and believes only a frame whose checksum is right. */
class FrameSplitter implements ByteSplitter {
  readonly #view: FramerView;
  readonly #channels: Channels<readonly Channel[]>;
  /** The start of a frame whose end has yet to come. */
  #rest: Uint8Array = new Uint8Array();
  #time: Timestamp = 0n;
  /** Whether the next byte should start a frame, since one has just ended. */
  #isInStep: boolean;
  /** How many bytes may be the end of a frame whose start was missed, which is no loss. */
  #excusedBytes: number;
  /** What is left of a frame that has been refused. It is searched all the same, as its length may be what is damaged. */
  #refusedBytes = 0;

  constructor(view: FramerView, channels: Channels<readonly Channel[]>, isJoinedLate: boolean) {
    this.#view = view;
    this.#channels = channels;
    this.#isInStep = !isJoinedLate;
    this.#excusedBytes = isJoinedLate ? MOST_FRAME_BYTES : 0;
  }

  push({ time, payload }: RawMessage): void {
    this.#time = time;
    this.#split(this.#rest.length > 0 ? joinBytes([this.#rest, payload]) : payload, false);
  }

  end(isCut: boolean): void {
    if (isCut) this.#excusedBytes = MOST_FRAME_BYTES;
    this.#split(this.#rest, true);
  }

  #split(bytes: Uint8Array, isLast: boolean): void {
    let [at, noiseBytes] = [0, 0];
    while (at < bytes.length) {
      const end = at + frameLength(bytes, at);
      if (end > bytes.length && !isLast) break;
      const frame = end > at && end <= bytes.length ? bytes.subarray(at, end) : undefined;
      const definition = frame && verify(frame);
      if (definition) {
        for (const channel of this.#channels.of(frame, definition))
          this.#view.deliver(channel, { time: this.#time, payload: frame });
        [at, this.#isInStep, this.#excusedBytes] = [end, true, 0];
        this.#refusedBytes = 0;
        continue;
      }
      if (frame && this.#isInStep) {
        this.#view.warn(...whyRefused(frame));
        this.#refusedBytes = frame.length;
      }
      this.#isInStep = --this.#refusedBytes === 0;
      if (this.#refusedBytes < 0 && this.#excusedBytes-- <= 0) noiseBytes++;
      at++;
    }
    this.#rest = bytes.subarray(at);
    if (noiseBytes > 0) this.#view.warn("corrupt", "bytes that are no MAVLink frame were skipped", noiseBytes);
  }
}

/** Makes the framer of one source. Its messages are whole frames, so a journal keeps all that was sent. */
export function createFrameFinder(view: FramerView): Framer {
  const channels = new Channels((channel) => {
    const side = SIDE_TOPICS.get(channel.typeName!);
    return side ? [channel, { ...channel, topic: side.topic }] : [channel];
  });
  // A bridge from a serial port fills its datagrams with no regard for frames, so what is left of one is joined to the
  // next, unless that starts with a frame of its own.
  const ofDatagrams = new FrameSplitter(view, channels, false);
  return {
    take(_channel, datagram) {
      if (isSoundAt(datagram.payload, 0)) ofDatagrams.end(false);
      ofDatagrams.push(datagram);
    },
    splitBytes: (_channel, { isJoinedLate = false }: ByteStreamStart) =>
      new FrameSplitter(view, channels, isJoinedLate),
    end: () => ofDatagrams.end(false),
  };
}
