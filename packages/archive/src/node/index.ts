export { packArchive, type PackOptions } from "./pack.js";
