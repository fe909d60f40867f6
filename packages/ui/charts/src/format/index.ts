// Times and values as text, for a page that wants its own labels to read like the charts'.
export { decimalsFor, showDuration, showTime, unitOf } from "./times.js";
export { showBrief, showBytes, showCount, showDifference, showNumber, showSeries, showValue } from "./values.js";
