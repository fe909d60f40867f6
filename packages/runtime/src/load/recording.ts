// What can be loaded.
import type { ByteSource, FolderSource, Result, SourceView } from "@pj/base";

/** Rows that a program makes itself. It writes through the view that a file's plugin would get. */
export interface GeneratedSource {
  readonly name: string;
  write(view: SourceView): Result | Promise<Result>;
}

/** A recording that is opened only when it is loaded, and again for each reload. */
export interface LazyRecording {
  readonly name: string;
  open(): Promise<Recording>;
}

/**
 * Anything that becomes one dataset, or one for each time that its clock starts. What an archive or a search of folders
 * lists is one too.
 */
export type Recording = ByteSource | FolderSource | GeneratedSource | LazyRecording;
