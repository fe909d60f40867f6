import { type ByteSource, fail, type FolderSource, ok, PjError, type Result, type SourceView } from "@pj/base";
import { Catalog } from "./read/catalog.js";
import { Describer, type RecordingDescription } from "./read/describe.js";
import { ArchiveFiles } from "./read/files.js";
import { loadRecording } from "./read/load-recording.js";

/** One recording of an archive. A runtime's `load` takes it as it is. */
export interface ArchivedRecording {
  /** Its value in the segments' `recording` column. */
  readonly id: number;
  readonly name: string;
  write(view: SourceView): Promise<Result>;
  /** Reads only the catalog. */
  describe(wantsTopic?: (name: string) => boolean): Promise<Result<RecordingDescription>>;
}

/** Gives a thrown `PjError` as a failure. */
export async function attempt<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
    throw thrown;
  }
}

/** An open archive. It holds nothing that needs closing. */
export class Archive {
  /** Its file's name. */
  readonly name: string;
  /** In the order that they were packed. */
  readonly recordings: readonly ArchivedRecording[];
  /** @internal */
  readonly catalog: Catalog;

  private constructor(name: string, catalog: Catalog, names: readonly string[]) {
    this.name = name;
    this.catalog = catalog;
    const describer = new Describer(catalog);
    this.recordings = names.map((recording, id) => ({
      id,
      name: recording,
      write: (view) => attempt(() => loadRecording(catalog, id, view)),
      describe: (wantsTopic = () => true) => attempt(async () => ok(await describer.describe(id, wantsTopic))),
    }));
  }

  /** Opens a ZIP, or the folder that it unpacks to. A folder's `open` must take paths with slashes. */
  static open(source: ByteSource | FolderSource): Promise<Result<Archive>> {
    return attempt(async () => {
      const catalog = await Catalog.open(new ArchiveFiles(source));
      return ok(new Archive(source.name, catalog, await catalog.names()));
    });
  }

  /** All that has been read through this object since it was opened, that included. */
  get bytesRead(): number {
    return this.catalog.files.bytesRead;
  }
}
