export { matchSeries, type NamedSeries } from "./match.js";
export { listNames, nearestNames, partsOf } from "./nearest.js";
