// `@pj/view`: what `pj view` does, as one call.
export { serveInputs, type View } from "./serve-inputs.js";
export type { ViewOptions } from "./view-options.js";
