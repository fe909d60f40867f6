export { parseDateParts } from "./date-parts.js";
export { DateReader } from "./date-reader.js";
export { STAMP_MEMBERS, stampPaths, STAMPS_TO_JUDGE } from "./stamp-fields.js";
export { rowNumberTimes } from "./table-clock.js";
export { chooseTimeColumns, type TimeCandidate } from "./time-column.js";
export { isTimeName, unitOfName } from "./time-names.js";
export { TimeReader } from "./time-reader.js";
export { ResetWatch } from "./reset-watch.js";
