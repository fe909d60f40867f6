// What an export hands to a format that stores encoded messages, and not tables.
import type { LogMessage } from "../log/log.js";
import type { Value } from "../primitive.js";
import type { Timestamp } from "../time.js";

/** A file that was stored within a recording, such as a calibration. */
export interface Attachment {
  readonly name: string;
  readonly mediaType: string;
  readonly time: Timestamp;
  readonly bytes: Uint8Array;
}

/** The contents of a file of messages. They can be read once. */
export interface MessageFile {
  /** Those of the messages that will come. */
  readonly encodings: ReadonlySet<string>;
  readonly metadata: ReadonlyMap<string, Value>;
  readonly attachments: AsyncIterable<Attachment>;
  /** The messages of one channel share its object, and come in the order that they were logged. */
  readonly batches: AsyncIterable<readonly LogMessage[]>;
}
