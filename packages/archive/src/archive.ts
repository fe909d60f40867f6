// Opens an archive, and lists its recordings.
import { type ByteSource, type FolderSource, ok, type Result, type SourceView } from "@pj/base";
import { attempt } from "./attempt.js";
import { Catalog } from "./read/catalog.js";
import { Describer, type RecordingDescription } from "./read/describe.js";
import { ArchiveFiles } from "./read/files.js";
import { loadRecording } from "./read/load-recording.js";

/** One recording of an archive. A runtime's `load` takes it as it is. */
export interface ArchivedRecording {
  /** Its value in the segments' `recording` column. */
  readonly id: number;
  readonly name: string;
  /** Writes its rows, objects, metadata and warnings, which makes it a recording that a runtime can load. */
  write(view: SourceView): Promise<Result>;
  /** Reads only the catalog. */
  describe(wantsTopic?: (name: string) => boolean): Promise<Result<RecordingDescription>>;
}

/** An open archive. It holds nothing that needs closing. */
export interface Archive {
  /** Its file's name. */
  readonly name: string;
  /** In the order that they were packed. */
  readonly recordings: readonly ArchivedRecording[];
  /** @internal */
  readonly catalog: Catalog;
  /** All that has been read through this object, opening it included. */
  readonly bytesRead: number;
}

/** Opens a ZIP, or the folder that it unpacks to. A folder's `open` must take paths with slashes. */
export function openArchive(source: ByteSource | FolderSource): Promise<Result<Archive>> {
  return attempt(async () => {
    const catalog = await Catalog.open(new ArchiveFiles(source));
    const describer = new Describer(catalog);
    const recordings = (await catalog.names()).map((name, id): ArchivedRecording => ({
      id,
      name,
      write: (view) => attempt(() => loadRecording(catalog, id, view)),
      describe: (wantsTopic = () => true) => attempt(async () => ok(await describer.describe(id, wantsTopic))),
    }));
    return ok({
      name: source.name,
      recordings,
      catalog,
      get bytesRead() {
        return catalog.files.bytesRead;
      },
    });
  });
}
