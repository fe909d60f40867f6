export { Backend } from "./backend.js";
export { demoLayout } from "./demo-layout.js";
export { type Library, libraryOf } from "./library.js";
export type { Source } from "./loads.js";
