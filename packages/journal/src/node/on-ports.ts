export { openWriter } from "../write/open-writer.js";
export { nodePorts } from "./node-folder.js";
