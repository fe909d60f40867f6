export { serveInputs, type View } from "./serve-inputs.js";
export type { ViewOptions } from "./view-options.js";
