// `@pj/files`: files and folders on disk, to read and to write.
export { explainPathError, fileSource, folderSource, pathSource } from "./file-source.js";
export { FolderSink, type SinkFile } from "./folder-sink.js";
export { type FilePieces, writeWholeFile } from "./write-file.js";
export { type FolderOptions, writeWholeFolder } from "./write-folder.js";
