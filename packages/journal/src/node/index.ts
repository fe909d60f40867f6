export { nodePorts } from "./node-folder.js";
