export { hexText, viewOf } from "./bytes.js";
export { badMessage, demand, failureOf, isDamage, tooDeep, unreadableAs } from "./faults.js";
export { Flatbuffer } from "./flatbuffer.js";
export { decimalText, widenFloat16 } from "./numbers.js";
