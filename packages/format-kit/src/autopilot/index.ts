// `@pj/format-kit/autopilot`: what the formats of drones share.
export { ardupilotModeName, type Vehicle } from "./mode-names.js";
export { ParameterValues } from "./parameter-values.js";
