// `@pj/mcap/records`: for a program that walks the records of an MCAP file itself, as a journal does.
export { type ChannelRecord, parseChannelRecord, parseSchemaRecord, type SchemaRecord } from "./fields.js";
export { OPCODE, PREFIX_BYTES } from "./opcodes.js";
