// The writer apart from its ports, for a program that wraps or replaces them.
export { openWriter } from "../write/open-writer.js";
export { nodePorts } from "./node-folder.js";
export type { Clock, Crc32, Folder, JournalPorts, ReadableFolder, StoredFile, WritableFile } from "../ports.js";
