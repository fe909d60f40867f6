/** The sizes past which input gets a quick error, in place of a hang or a huge allocation. */
export const LIMITS = {
  /** Levels in a message, a schema or an expression. */
  nesting: 128,
  /** One message or one line of text in a file: 256 MiB. */
  fileMessageBytes: 268_435_456,
  /** One live message: 64 MiB. */
  liveMessageBytes: 67_108_864,
  /** One decompressed block: 1 GiB. */
  blockBytes: 1_073_741_824,
  fieldsPerTopic: 100_000,
  topicsPerDataset: 100_000,
} as const;

/** How many elements of an array become fields, unless the caller says otherwise. */
export const DEFAULT_ARRAY_LIMIT = 64;
