// How an encoding finds its messages in what a transport receives, and gives each its channel.
import type { Channel, RawMessage } from "./parser.js";
import type { ReportView } from "./write-views.js";

/** What is known of a stream of bytes when it starts. */
export interface ByteStreamStart {
  /** Whether the sender was already sending, so that the first bytes may be the rest of a message. */
  readonly isJoinedLate?: boolean | undefined;
}

/** Cuts one unbroken stream of bytes into messages. */
export interface ByteSplitter {
  /** Takes the next piece, with its time of arrival. The payload never changes, so messages may be views of it. */
  push(piece: RawMessage): void;
  /** No more will come. With `isCut` the stream broke off, so what is left may be only a part of a message. */
  end(isCut: boolean): void;
}

/** What a framer delivers to. */
export interface FramerView extends Pick<ReportView, "warn"> {
  /** The query of the source's URL, which may hold secrets. */
  readonly query: URLSearchParams;
  /** Aborted when the source is closed. */
  readonly signal: AbortSignal;
  /** Passes one message on, to be recorded, chosen by its topic, and parsed. The payload must not change afterwards. */
  deliver(channel: Channel, message: RawMessage): void;
  /** As a `StreamView`'s. */
  status(text: string): void;
}

/**
 * Stands between one live source and all that takes its messages. It sees each channel of its encoding that has no type
 * or schema yet. A journal keeps what it delivers, so parsers must need nothing else.
 */
export interface Framer {
  /**
   * Takes what a transport has received as one message, such as a datagram. Later ones wait for a promise that it gives,
   * and a rejection ends the source.
   */
  take(channel: Channel, message: RawMessage): void | Promise<void>;
  /** Starts on a stream of bytes, such as one TCP connection. Without this, each line of the stream goes to `take`. */
  splitBytes?(channel: Channel, start: ByteStreamStart): ByteSplitter;
  /** The source has ended: it delivers what it has kept back. */
  end?(): void;
}
