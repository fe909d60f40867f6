export { planWithConstants } from "../definitions.js";
export { parseExpression, type Tree } from "./parse.js";
