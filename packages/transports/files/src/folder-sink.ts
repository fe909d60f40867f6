// Writes files that grow for as long as a live source sends. It never replaces one, so a second run adds to the first.
import { existsSync } from "node:fs";
import { appendFile, mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { explainWriteError } from "./write-file.js";
import { pathInFolder } from "./write-folder.js";

/** Hidden, since pyarrow and Spark read every other file of a folder as a table. */
const unfinished = (name: string): string => `.${name}.part`;

async function syncPath(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

/** One file of a {@link FolderSink}. It is opened for each call, as there may be more topics than file descriptors. */
export interface SinkFile {
  /** Adds bytes at its end. */
  append(pieces: readonly Uint8Array[]): Promise<void>;
  /** Makes what has been appended safe from a crash. */
  sync(): Promise<void>;
  /** Syncs it, and gives it its name if it has not had that. */
  finish(): Promise<void>;
}

/** A folder that new files are added to. */
export class FolderSink {
  /** Those that it has started. */
  readonly names: string[] = [];
  readonly #folder: string;
  /** In lower case, as some file systems tell no other apart. */
  readonly #taken: Set<string>;

  private constructor(folder: string, names: readonly string[]) {
    this.#folder = folder;
    this.#taken = new Set(names.map((name) => name.toLowerCase()));
  }

  /** Makes the folder if it is not there. */
  static async open(folder: string): Promise<FolderSink> {
    try {
      await mkdir(folder, { recursive: true });
      return new FolderSink(folder, await readdir(folder));
    } catch (thrown) {
      throw explainWriteError(folder, thrown);
    }
  }

  /** Starts the first of `STEM.FORMAT`, `STEM.2.FORMAT`… that is free. Unless `isAlwaysWhole`, it is hidden until finished. */
  async create(stem: string, format: string, isAlwaysWhole: boolean): Promise<SinkFile> {
    const name = await this.#claim(stem, format, isAlwaysWhole);
    const final = join(this.#folder, name);
    const path = isAlwaysWhole ? final : join(this.#folder, unfinished(name));
    const explained = (work: Promise<void>): Promise<void> =>
      work.catch((thrown: unknown) => {
        throw explainWriteError(final, thrown);
      });
    this.names.push(name);
    return {
      append: (pieces) => (pieces.length > 0 ? explained(appendFile(path, Buffer.concat(pieces))) : Promise.resolve()),
      sync: () => explained(syncPath(path)),
      finish: () => explained(syncPath(path).then(() => (path === final ? undefined : rename(path, final)))),
    };
  }

  async #claim(stem: string, format: string, isAlwaysWhole: boolean): Promise<string> {
    for (let number = 1; ; number++) {
      const name = `${stem}${number > 1 ? `.${number}` : ""}.${format}`;
      const key = name.toLowerCase();
      if (this.#taken.has(key) || this.#taken.has(unfinished(key))) continue;
      this.#taken.add(key);
      if (await this.#createNew(name, isAlwaysWhole)) return name;
    }
  }

  /** Another process may write here too, such as a second member of a consumer group. */
  async #createNew(name: string, isAlwaysWhole: boolean): Promise<boolean> {
    const path = pathInFolder(this.#folder, name);
    const started = isAlwaysWhole ? path : join(this.#folder, unfinished(name));
    try {
      await writeFile(started, "", { flag: "wx" });
      if (isAlwaysWhole || !existsSync(path)) return true;
      await rm(started);
      return false;
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code === "EEXIST") return false;
      throw explainWriteError(path, thrown);
    }
  }
}
