export { demoLayout } from "./demo-layout.js";
export { formatLayout, MOST_CURVES, parseLayout } from "./layout.js";
