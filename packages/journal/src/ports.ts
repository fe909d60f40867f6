// All that the journal asks of its host, so that a test can put a simulated disk in its place.
import type { ByteSource, Timestamp } from "@pj/base";

/** Gives the CRC-32 of bytes, as zlib defines it. */
export type Crc32 = (bytes: Uint8Array) => number;

/** A file as it was when it was opened. */
export interface StoredFile extends ByteSource {
  readonly modified: Timestamp;
}

/** A file that is open for writing. Until `sync`, a crash may undo any part of any change. */
export interface WritableFile {
  /** Gives how many bytes were written, which may be fewer than asked for. It must not keep them. */
  write(bytes: Uint8Array, byteOffset: number): Promise<number>;
  /** Cuts the file to this length. */
  truncate(byteLength: number): Promise<void>;
  /** Resolves once all that was written would survive a loss of power. */
  sync(): Promise<void>;
  /** Need not sync. */
  close(): Promise<void>;
}

/** As much of a folder as reading needs. */
export interface ReadableFolder {
  /** Names the folder in messages. */
  readonly path: string;
  /** Gives `undefined` if the folder does not exist. */
  list(): Promise<readonly string[] | undefined>;
  /** Gives `undefined` if the file does not exist. */
  open(name: string): Promise<ByteSource | undefined>;
}

/**
 * The folder that holds a journal. Until `sync`, a crash may undo the making, renaming or removal of a file. Whatever
 * fails rejects: a lack of space with a `PjError` whose code is `disk-full`.
 */
export interface Folder extends ReadableFolder {
  /** Gives `undefined` if the file does not exist. */
  open(name: string): Promise<StoredFile | undefined>;
  /** Makes the folder, durably, unless it exists. */
  make(): Promise<void>;
  /** Only names it; `make` makes it. */
  subfolder(name: string): Folder;
  /** Makes the file unless it exists, and keeps what it holds. */
  openForWriting(name: string): Promise<WritableFile>;
  /** Replaces `to` in one step. */
  rename(from: string, to: string): Promise<void>;
  /** A file that is already gone is no failure. */
  remove(name: string): Promise<void>;
  /** Makes the files that were made, renamed or removed in it stay so after a crash. */
  sync(): Promise<void>;
  /**
   * Takes the right to write, or rejects with `locked` while a living writer has it. Gives the function that lets go.
   * The names of any files that it makes end in `.lock`.
   */
  lock(): Promise<() => Promise<void>>;
}

/** The time, and timers. */
export interface Clock {
  /** On the same scale as a file's `modified`. */
  now(): Timestamp;
  /** Gives the function that cancels the call. */
  after(delayMs: number, call: () => void): () => void;
}

/** All that a journal needs from its platform. */
export interface JournalPorts {
  readonly folder: Folder;
  readonly clock: Clock;
  readonly crc32: Crc32;
}

/** The platform's own clock. */
export const SYSTEM_CLOCK: Clock = {
  now: () => BigInt(Date.now()) * 1_000_000n,
  after(delayMs, call) {
    const timer = setTimeout(call, delayMs);
    return () => clearTimeout(timer);
  },
};
