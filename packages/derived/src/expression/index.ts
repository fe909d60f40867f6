export { planWithConstants } from "../definitions.js";
export { JOINS } from "./joins.js";
export { parseExpression, type Tree } from "./parse.js";
