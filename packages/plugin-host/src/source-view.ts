// The view that a source gets. It leads to no engine, and has no way to flush.

import type { Deferral, SourceView } from "@pj/base";
import type { DelegatedIngest } from "./ingest/delegated-ingest.js";
import type { WriteViews } from "./write/row-router.js";

/** What the user of a host asks of one source. */
export interface SourceSettings {
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  readonly deferral?: Deferral | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Joins a dataset's views, its parsers and the user's settings. */
export function createSourceView(writer: WriteViews, ingest: DelegatedIngest, settings: SourceSettings): SourceView {
  return {
    signal: settings.signal ?? new AbortController().signal,
    wantsTopic: (name) => settings.wantsTopic?.(name) ?? true,
    deferral: settings.deferral,
    progress: (done, total) => settings.onProgress?.(done, total),
    expectRestarts: () => ingest.expectRestarts(),
    ensureParserBinding: (channel, how) => ingest.ensureParserBinding(channel, how),
    pushRawMessage: (binding, message) => ingest.pushRawMessage(binding, message),
    warn: writer.warn.bind(writer),
    setMetadata: writer.setMetadata.bind(writer),
    ensureTopic: writer.ensureTopic.bind(writer),
    ensureField: writer.ensureField.bind(writer),
    appendRecord: writer.appendRecord.bind(writer),
    appendBoundRecord: writer.appendBoundRecord.bind(writer),
    appendColumns: writer.appendColumns.bind(writer),
    ensureObjectTopic: writer.ensureObjectTopic.bind(writer),
    pushOwned: writer.pushOwned.bind(writer),
    pushLazy: writer.pushLazy.bind(writer),
  };
}
