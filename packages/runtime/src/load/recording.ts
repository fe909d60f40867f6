// What can be loaded.
import type { ByteSource, FolderSource, Result, SourceView } from "@pj/base";

/** Rows that a program makes itself. It writes through the view that a file's plugin would get. */
export interface GeneratedSource {
  readonly name: string;
  /** Writes all of its rows. It is called for each load, and a failure leaves no dataset. */
  write(view: SourceView): Result | Promise<Result>;
}

/** A recording that is opened only when it is loaded, and again for each reload. */
export interface LazyRecording {
  readonly name: string;
  /** Gives the recording as it is now. */
  open(): Promise<Recording>;
}

/**
 * Anything that becomes one dataset, or one for each time that its clock starts. What an archive or a search of folders
 * lists is one too.
 */
export type Recording = ByteSource | FolderSource | GeneratedSource | LazyRecording;
