// Reads an Arrow file into a topic that is named after it.
import { type ByteSource, type LoadOptions, OK, type Result, type SourceView, withoutExtension } from "@pj/base";
import { ArrayTopics, openTopic, readAhead } from "@pj/format-kit";
import { notesOf } from "@pj/format-kit/flatten";
import { attempt, loadIpc } from "./ipc/load.js";
import { readFromSource } from "./ipc/reading.js";

export async function readArrowFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const name = withoutExtension(source.name);
  if (!view.wantsTopic(name)) return OK;
  const loading = loadIpc(source.size, openTopic(view, name), options, {
    arrays: new ArrayTopics(view, name, options.arrayLimit),
    onSchema: ({ metadata }) => notesOf(metadata).forEach(([key, value]) => view.setMetadata(key, value ?? "")),
    onProgress: (byteOffset) => view.progress(byteOffset, source.size),
  });
  const loaded = await readFromSource(attempt(loading), readAhead(source, 1 << 18));
  if (!loaded.ok) return loaded;
  view.progress(source.size, source.size);
  return OK;
}
