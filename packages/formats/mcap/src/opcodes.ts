// The constants of the MCAP format.

/** The first and the last bytes of a file. */
export const MAGIC = "\x89MCAP0\r\n";

/** A record starts with its opcode and the length of its body (uint64). */
export const PREFIX_BYTES = 9;

/** The body of a footer: where the summary starts, where its offsets do, and its CRC. */
export const FOOTER_BYTES = 20;

/** The kinds of record that are read. The others up to `dataEnd` are indexes. */
export const OPCODE = {
  header: 0x01,
  footer: 0x02,
  schema: 0x03,
  channel: 0x04,
  message: 0x05,
  chunk: 0x06,
  chunkIndex: 0x08,
  attachment: 0x09,
  statistics: 0x0b,
  metadata: 0x0c,
  dataEnd: 0x0f,
} as const;

/** The metadata record in which our exports keep the keys that have no record's name in front. */
export const PLAIN_METADATA = "pj-datastore";
