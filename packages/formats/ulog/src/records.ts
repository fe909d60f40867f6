// The constants of the ULog format.

/** The first bytes of a log. */
export const MAGIC = "ULog\x01\x12\x35";

/** A record starts with the size of its body (uint16) and its type. */
export const HEADER_BYTES = 3;

/** The body of a data record starts with its subscription's id (uint16). */
export const ID_BYTES = 2;

/** The most that a message can take. */
export const MOST_MESSAGE_BYTES: number = 0xffff - ID_BYTES;

/** The types of record, each an ASCII letter. */
export const RECORD = {
  subscribe: 0x41,
  flags: 0x42,
  taggedLog: 0x43,
  data: 0x44,
  format: 0x46,
  info: 0x49,
  log: 0x4c,
  multiInfo: 0x4d,
  dropout: 0x4f,
  parameter: 0x50,
  parameterDefault: 0x51,
  unsubscribe: 0x52,
  sync: 0x53,
} as const;
