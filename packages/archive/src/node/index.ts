// `@pj/archive/node`: writes an archive to disk.
export type { ObjectContents, LoadedRecording } from "../loaded-recording.js";
export { packArchive, type Packer, type PackOptions } from "./pack.js";
