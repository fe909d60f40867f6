export { DecimalScanner } from "./decimal-scanner.js";
export { TextCache } from "./text-cache.js";
export { TextWindow } from "./text-window.js";
