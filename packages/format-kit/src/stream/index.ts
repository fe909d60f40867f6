export { arrivalTime } from "./arrival-time.js";
export { type Attempt, keepConnected } from "./keep-connected.js";
export { parseStreamUrl, showAddress, type StreamAddress } from "./stream-address.js";
