export { FieldReader } from "./field-reader.js";
export { OPCODE, PREFIX_BYTES } from "./opcodes.js";
