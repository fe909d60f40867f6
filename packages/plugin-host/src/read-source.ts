// Hands a file or a folder to the plugin that claims it.
import {
  type ByteSource,
  fail,
  type FolderSource,
  type LoadOptions,
  messageOf,
  OK,
  type Result,
  type SourceView,
} from "@pj/base";
import { callPlugin } from "./call-plugin.js";
import { MAGIC_BYTES, type PluginRegistry } from "./plugin-registry.js";
import { isWorkbook } from "./workbook.js";

const cancelled = (): Result => fail("cancelled", "the load was cancelled");

async function hasSidecar(plugins: PluginRegistry, source: ByteSource): Promise<boolean> {
  const suffixes = plugins.forFile(source.name, new Uint8Array(0))?.manifest.sidecars ?? [];
  const sidecars = await Promise.all(suffixes.map(async (suffix) => source.openSidecar?.(suffix)));
  return sidecars.some((sidecar) => sidecar?.size);
}

/** Picks the plugin for a file, or for the file that is wrapped in it, and runs it. */
export async function readFile(
  plugins: PluginRegistry,
  source: ByteSource,
  view: SourceView,
  options: LoadOptions,
  isUnwrapped = false,
): Promise<Result> {
  if (source.size === 0 && !(await hasSidecar(plugins, source)))
    return fail("empty-file", "the file is empty; check that it was written or copied whole");
  // A failed read is the source's fault, not the plugin's, whatever the plugin makes of it.
  let readFailure: Result | undefined;
  let isLoading = true;
  const guarded: ByteSource = {
    name: plugins.unwrappedName(source.name),
    size: source.size,
    openSidecar: source.openSidecar,
    async read(byteOffset, byteLength, spare) {
      // Lazy payloads read through this source long after the load, when its signal means nothing any more.
      if (isLoading) view.signal.throwIfAborted();
      else await source.checkUnchanged?.();
      return source.read(byteOffset, byteLength, spare).catch((thrown: unknown) => {
        readFailure ??= fail("read-failed", `cannot read at byte ${byteOffset}: ${messageOf(thrown)}`);
        throw thrown;
      });
    },
  };
  const firstBytes = await guarded.read(0, Math.min(source.size, MAGIC_BYTES)).catch(() => undefined);
  const wrapper = firstBytes && plugins.forWrapper(firstBytes);
  if (wrapper) {
    if (isUnwrapped) return fail("unknown-format", "the file is compressed twice; unpack it once first");
    const inside = await callPlugin(wrapper, () => wrapper.unwrapFile?.(source, view));
    if (view.signal.aborted) return cancelled();
    return inside.ok ? readFile(plugins, inside.value, view, options, true) : inside;
  }
  const plugin = firstBytes && plugins.forFile(source.name, firstBytes);
  // A user's own plugin may read workbooks, but one that was only saved under the name of a table is not its to read.
  if (firstBytes && isWorkbook(source.name, firstBytes) && (!plugin || !isWorkbook(source.name)))
    return fail("unsupported", "the file is a spreadsheet's workbook, which cannot be read; save its sheet as CSV");
  const outcome = plugin && (await callPlugin(plugin, () => plugin.readFile?.(guarded, view, options)));
  isLoading = false;
  if (view.signal.aborted) return cancelled();
  const known = plugins.list().flatMap(({ manifest }) => manifest.extensions ?? []);
  return (
    readFailure ??
    outcome ??
    fail("unknown-format", `the file is in no known format; the known ones end in ${known.join(", ")}`)
  );
}

/** Opens a file of a folder, so that it finds its sidecars there. */
async function openInFolder(folder: FolderSource, file: string): Promise<ByteSource> {
  const source = await folder.open(file);
  return {
    name: source.name,
    size: source.size,
    read: (byteOffset, byteLength, spare) => source.read(byteOffset, byteLength, spare),
    checkUnchanged: source.checkUnchanged,
    openSidecar: async (suffix) => (folder.files.includes(file + suffix) ? folder.open(file + suffix) : undefined),
  };
}

/** Reads the files of a folder that holds one recording. A file that cannot be read costs only itself. */
export async function readFolder(
  plugins: PluginRegistry,
  folder: FolderSource,
  view: SourceView,
  options: LoadOptions,
): Promise<Result> {
  const plugin = plugins.forFolder(folder.files, folder.name);
  if (!plugin) return fail("unknown-format", "the folder is not one recording; open its files one by one");
  if (plugin.readFolder) {
    const outcome = await callPlugin(plugin, () => plugin.readFolder?.(folder, view, options));
    return view.signal.aborted ? cancelled() : outcome;
  }
  const files = await callPlugin(plugin, () => plugin.listFolder?.(folder, view));
  if (!files.ok) return files;
  const failures: string[] = [];
  for (const file of files.value) {
    const outcome = await callPlugin(plugin, async () =>
      readFile(plugins, await openInFolder(folder, file), view, options),
    );
    if (outcome.ok) continue;
    if (view.signal.aborted) return cancelled();
    failures.push(`${file}: ${outcome.error.message}`);
    if (outcome.error.code === "limit" || failures.length === files.value.length)
      return fail(outcome.error.code, failures.at(-1)!);
  }
  for (const failure of failures) view.warn("corrupt", failure);
  return OK;
}
