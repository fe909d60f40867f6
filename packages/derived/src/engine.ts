// `@pj/derived/internal/engine`: what a runtime needs until it is given an expression. It brings no parser and no built-in.
export { DerivedEngine } from "./derived-engine.js";
export { hasNumbers, isMostlyNumbers, parseSamples } from "./text-numbers.js";
