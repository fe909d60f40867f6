import { type ByteSource, type LoadOptions, OK, type Result, type SourceView } from "@pj/base";
import { readAhead, tableTopicName } from "@pj/format-kit";
import { notesOf, targetOfView } from "@pj/format-kit/internal/table";
import { attempt, loadIpc } from "./ipc/load.js";
import { readFromSource } from "./ipc/reading.js";

export async function readArrowFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const name = tableTopicName(source.name);
  if (!view.wantsTopic(name)) return OK;
  const topic = view.ensureTopic(name);
  if (!topic.ok) return topic;
  const loading = loadIpc(source.size, targetOfView(view, topic.value), options, {
    onSchema: ({ metadata }) => notesOf(metadata).forEach(([key, value]) => view.setMetadata(key, value ?? "")),
    onProgress: (byteOffset) => view.progress(byteOffset, source.size),
  });
  const loaded = await readFromSource(attempt(loading), readAhead(source, 1 << 18));
  if (!loaded.ok) return loaded;
  view.progress(source.size, source.size);
  return OK;
}
