export { matchSeries, type NamedSeries } from "./match.js";
export { listNames, nearestNames, partsOf } from "./nearest.js";
export { looseParts, quaternionOf, withBrackets, withOurInstance } from "./plotjuggler.js";
export { quatToAngles } from "../builtins/quat-to-rpy.js";
