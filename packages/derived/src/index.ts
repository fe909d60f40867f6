// `@pj/derived`: series that are computed from others, and kept up with them.
export { BUILT_INS, createBuiltIn } from "./transforms/built-ins.js";
export type { DefinitionPlan } from "./definition-plan.js";
export type { Definition, ExpressionSource, TransformSource } from "./definitions.js";
export { planDefinitions } from "./definitions.js";
export type { Defined, NodeInfo, NodeOptions, PathResolver, ScheduleOptions } from "./derived-engine.js";
export { DerivedEngine } from "./derived-engine.js";
export type { Join, JoinMode } from "./join.js";
export { type Spectrum, spectrum } from "./spectrum/spectrum.js";
export { hasNumbers, isMostlyNumbers, parseSamples } from "./text-numbers.js";
export { fromStreamProcessor, type StreamProcessor } from "./stream-processor.js";
