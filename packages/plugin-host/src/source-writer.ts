import type { Channel, ParserBinding, ParserOptions, RawMessage, Result, SourceView } from "@pj/base";
import { DelegatedIngest } from "./ingest/delegated-ingest.js";
import type { PluginRegistry } from "./plugin-registry.js";
import { DatasetWriter, type Report } from "./write/dataset-writer.js";
import type { WriteTarget } from "./write/write-target.js";

/** What the user of a host asks of one source. */
interface SourceSettings {
  readonly options: ParserOptions;
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The view that a source gets. It leads to no engine, and has no way to flush. */
export class SourceWriter extends DatasetWriter implements SourceView {
  readonly signal: AbortSignal;
  readonly #settings: SourceSettings;
  readonly #ingest: DelegatedIngest;

  constructor(target: WriteTarget, report: Report, plugins: PluginRegistry, settings: SourceSettings) {
    super(target, report);
    this.signal = settings.signal ?? new AbortController().signal;
    this.#settings = settings;
    this.#ingest = new DelegatedIngest(this, plugins, settings.options);
  }

  wantsTopic(name: string): boolean {
    return this.#settings.wantsTopic?.(name) ?? true;
  }

  progress(done: number, total: number): void {
    this.#settings.onProgress?.(done, total);
  }

  ensureParserBinding(channel: Channel, how?: Pick<ParserOptions, "live">): Promise<Result<ParserBinding>> {
    return this.#ingest.ensureParserBinding(channel, how);
  }

  pushRawMessage(binding: ParserBinding, message: RawMessage): Result {
    return this.#ingest.pushRawMessage(binding, message);
  }
}
