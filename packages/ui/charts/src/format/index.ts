// Times and values as text, for a page that wants its own labels to read like the charts'.
export { readTime } from "./read-time.js";
export { decimalsFor, showDuration, showExactTime, showTime, unitOf } from "./times.js";
export { showBrief, showBytes, showCount, showDifference, showNumber, showSeries, showValue } from "./values.js";
