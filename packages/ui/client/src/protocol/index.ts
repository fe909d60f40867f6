// `@pj/client/protocol`: the messages that a client and a server exchange.
export { layoutSchema } from "../layout/schema.js";
export { listenTo, postTo } from "../transport/port.js";
export { type ClientMessage, isMessage, PROTOCOL_VERSION, type ServerHello, type ServerMessage } from "./messages.js";
export { derivedSchema, describeIssue, seriesSchema } from "./schemas.js";
export { REFUSED_CLOSE_CODE, SUBPROTOCOL, tokenIn } from "./subprotocol.js";
export { decodeMessage, encodeMessage } from "./wire.js";
