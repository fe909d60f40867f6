// The contracts of sources, which read a file or a connection.
import type { Result } from "../result.js";
import type { Deferral } from "./deferral.js";
import type { ByteStreamStart } from "./framer.js";
import type { Channel, IngestView, RawMessage } from "./parser.js";
import type { DatasetWriteView, ObjectWriteView, ReportView } from "./write-views.js";

/** Compressed bytes, and the size that their container says they unpack to. */
export interface PackedBlock {
  readonly codec: string;
  readonly packed: Uint8Array;
  readonly statedBytes: number;
}

/** What a file source writes through. The host flushes and commits; a source never does. */
export interface SourceView extends DatasetWriteView, ObjectWriteView, IngestView {
  /** Aborted when the user cancels. The host then makes every read of the source's bytes reject. */
  readonly signal: AbortSignal;
  /** Whether the user asked for a topic. A source should not decode the others. */
  wantsTopic(name: string): boolean;
  /** Reports how far the work has come, in any one unit. */
  progress(done: number, total: number): void;
  /**
   * Says that rows will be written in the order that they were logged, with their sender's stamps. A host may then carry
   * a wrapped counter on, and start a new dataset where the clock starts again. Handles stay valid.
   */
  expectRestarts?(): void;
  /** There if the host can read the file again, and so lets a source skip the rows that nobody has asked for yet. */
  readonly deferral?: Deferral | undefined;
  /**
   * There if the host has other cores. It gives nothing if they cannot do it, and the source then does it itself.
   * `isMostOfTheWork` says that decompressing has taken over half of the source's time.
   */
  readonly decompressElsewhere?:
    ((block: PackedBlock, isMostOfTheWork: boolean) => Promise<Uint8Array | undefined>) | undefined;
}

/** What a live source delivers to. A source owns the transport and decodes nothing. */
export interface StreamView extends ReportView {
  /**
   * Takes a message, with its payload, which the source must not change afterwards. `false` asks the source to wait
   * for `drained`; one that cannot wait carries on, and the host counts what it has to drop.
   */
  deliver(channel: Channel, message: RawMessage): boolean;
  /** Resolves once the host has room again after `deliver` has given `false`. */
  drained(): Promise<void>;
  /**
   * Reads a stream of bytes to its end, as fast as the host has room, and has the channel's encoding cut it into messages.
   * If `pieces` throws, an unfinished message is left out and this rejects with the same error.
   */
  deliverBytes(channel: Channel, pieces: AsyncIterable<Uint8Array>, start?: ByteStreamStart): Promise<void>;
  /**
   * For a source that acknowledges messages to its broker. It tries to make all that has been delivered so far safe from a
   * crash, and tells whether it is. A host that keeps messages only in memory says so only to the call that `isLast`.
   */
  sync?(isLast: boolean): Promise<boolean>;
  /** Tells how many messages the broker has that have not been fetched yet. */
  setBacklog?(messageCount: number): void;
  /** Whether the user asked for a topic. The host drops the others, so a source need not subscribe to them. */
  wantsTopic?(name: string): boolean;
  /** Tells the user of a change of state, such as `listening on URL`. It must hold no password. */
  status(text: string): void;
}

/** A live source that is running. */
export interface StreamSource {
  /** Settles when the source has ended, by itself or after `close`. */
  readonly ended: Promise<Result>;
  /** Stops receiving and frees the transport. */
  close(): Promise<void>;
}
