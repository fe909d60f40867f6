// `@pj/runtime/bare`: a runtime with no more code than it is handed, for a worker that is to be small.
export { expressions, largeExports, liveSources } from "./abilities.js";
export type { Ability } from "./ability.js";
export { BareRuntime } from "./bare-runtime.js";
export type { BareRuntimeOptions } from "./runtime-options.js";
