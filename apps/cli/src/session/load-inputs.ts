import type { FoundRecording } from "@pj/standard/node";
import { pickRecordings } from "@pj/standard/internal/pick-recordings";
import { findRecordings } from "@pj/standard/internal/find-recordings";
import { PjError, type Warning } from "@pj/base";
import type { RecordingOptions, Runtime } from "@pj/runtime";
import { ProgressBar } from "../output/progress-bar.js";

/** How to load. */
export interface LoadSettings {
  readonly options: RecordingOptions;
  readonly isQuiet: boolean;
  /** Picks recordings by name. */
  readonly globs?: readonly string[] | undefined;
  readonly merges?: boolean;
}

/** The recordings that the command line names. They can be loaded more than once, with other topics each time. */
export class Inputs {
  /** The files of folders that could not be read, as of the last load. */
  skipped: Warning[] = [];
  readonly #runtime: Runtime;
  readonly found: readonly FoundRecording[];
  readonly #settings: LoadSettings;

  private constructor(runtime: Runtime, found: readonly FoundRecording[], settings: LoadSettings) {
    this.#runtime = runtime;
    this.found = found;
    this.#settings = settings;
  }

  /** Fails on a missing input before any other has been read. */
  static async find(runtime: Runtime, inputs: readonly string[], settings: LoadSettings): Promise<Inputs> {
    const found: FoundRecording[] = [];
    for (const input of inputs) for (const each of await findRecordings(runtime, input)) found.push(each);
    return new Inputs(runtime, pickRecordings(found, settings.globs), settings);
  }

  /** Loads every recording afresh. One that was found in a folder may fail without ending the rest. */
  async load(wantsTopic: (name: string) => boolean): Promise<void> {
    for (const dataset of this.#runtime.datasets) this.#runtime.remove(dataset);
    this.skipped = [];
    for (const found of this.found) {
      try {
        await this.#loadOne(found, wantsTopic);
      } catch (thrown) {
        const isLastHope = this.skipped.length === this.found.length - 1;
        if (found.nameInFolder === undefined || isLastHope || !(thrown instanceof PjError)) throw thrown;
        this.skipped.push({ code: "skipped-file", message: thrown.message, count: 1 });
      }
    }
  }

  async #loadOne(found: FoundRecording, wantsTopic: (name: string) => boolean): Promise<void> {
    const recording = await found.open();
    const name = found.nameInFolder ?? recording.name;
    const bar = new ProgressBar(name, this.#settings.isQuiet);
    try {
      await this.#runtime.load(recording, {
        ...this.#settings.options,
        name,
        // A table may turn out to be a later part of one that is wanted.
        wantsTopic: (topic) =>
          wantsTopic(topic) || (this.#settings.merges === true && recording.name.startsWith(`${topic}.`)),
        onProgress: (done, total) => bar.update(done, total),
      });
    } finally {
      bar.clear();
    }
  }
}
