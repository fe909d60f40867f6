import { blobSource, messageOf, ok, type Result } from "@pj/base";
import { type Archive, createRuntime, demoFlight, searchArchive } from "@pj/standard";
import { findArchive } from "@pj/standard/internal/find-archive";
import { Backend, demoLayout, libraryOf, type Source } from "@pj/viewer-backend";
import type { OpenFiles } from "./link.js";

const runtime = createRuntime();
const backend = new Backend(runtime);

function sourcesOf({ files, folder }: OpenFiles): Source[] {
  const names = files.map(({ name }) => name);
  if (runtime.plugins.forFolder(names)) {
    const name = folder ?? "bag";
    const open = (file: string): Promise<ReturnType<typeof blobSource>> => {
      const found = files[names.indexOf(file)];
      return found ? Promise.resolve(blobSource(file, found)) : Promise.reject(new Error("the file was not dropped"));
    };
    return [{ name, open: () => Promise.resolve({ name, files: names, open }) }];
  }
  const known = files.filter(({ name }) => runtime.plugins.forFile(name, new Uint8Array(0)));
  if (folder !== undefined && known.length === 0)
    backend.report(folder, "the folder holds no file of a known format; drop a recording");
  return (folder === undefined ? files : known).map((file) => ({
    name: file.name,
    open: () => Promise.resolve(blobSource(file.name, file)),
  }));
}

function offer(archive: Archive): void {
  const sources = archive.recordings.map((recording) => ({
    name: recording.name,
    open: () => Promise.resolve(recording),
  }));
  backend.offer(libraryOf(sources, (question) => searchArchive(archive, question)));
}

async function openFiles(request: OpenFiles): Promise<void> {
  for (const source of sourcesOf(request)) {
    const archive = await findArchive(await source.open()).catch((thrown: unknown) => {
      backend.report(source.name, messageOf(thrown));
      return null;
    });
    if (archive) offer(archive);
    if (archive !== undefined) continue;
    const opened = request.replaces === undefined ? backend.open(source) : backend.reload(request.replaces, source);
    // The backend shows the failure, and the other files go on.
    await opened.catch(() => {});
  }
}

async function openDemo(): Promise<void> {
  const dataset = await backend.open({ name: demoFlight.name, open: () => Promise.resolve(demoFlight) });
  if (!dataset) return;
  const layout = demoLayout(dataset.name);
  await backend.refresh(layout.derived);
  backend.suggest(layout);
}

function answer(method: string, request: unknown): Promise<Result<unknown>> {
  if (method === "openFiles") return openFiles(request as OpenFiles).then(ok);
  return method === "openDemo" ? openDemo().then(ok) : backend.answer(method, request);
}

addEventListener("message", ({ data }: MessageEvent<{ id: number; method: string; request: unknown }>) => {
  void answer(data.method, data.request).then((result) => postMessage({ id: data.id, answer: result }));
});
