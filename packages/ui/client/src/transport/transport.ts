// What a connection needs of a port or a socket.
import type { PjError } from "@pj/base";
import type { ClientMessage } from "../protocol/messages.js";

/** What a transport tells its connection. */
export interface TransportListener {
  /** It is time to say hello, which a server always answers: after connecting, and on a socket that has gone quiet. */
  onOpen(): void;
  onMessage(data: unknown): void;
  /** The other end is gone. Unless that is final, the transport tries to reach it again until it is closed. */
  onLost(error: PjError, isFinal: boolean): void;
}

/** A way to a server. */
export interface Transport {
  /** Whether a `Blob` can be sent as it is, to be read where it arrives. */
  readonly carriesBlobs: boolean;
  start(listener: TransportListener): void;
  /** Throws for a message that cannot be sent. A socket sends none that is longer than `mostBytes`. */
  send(message: ClientMessage, how?: { transfer?: boolean | undefined; mostBytes?: number | undefined }): void;
  close(): void;
}
