export { parseExpression, type Tree } from "./parse.js";
