// The formats that a runtime writes.
import { PjError, type Plugin } from "@pj/base";
import { listNames } from "@pj/derived/internal/parts";
import type { ExportHost } from "./export-host.js";

/** The next bytes of one of several files. */
export interface FilePiece {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The names of the formats that a runtime writes. */
export function formatsOf({ plugins }: ExportHost): string[] {
  return [...new Set([...plugins.list().flatMap(({ manifest }) => manifest.exportFormat ?? []), "jsonl"])].sort();
}

/** The plugin that writes a format. JSON Lines needs none. */
export function pluginFor(runtime: ExportHost, format: string): Plugin | undefined {
  const plugin = runtime.plugins.forExport(format);
  if (plugin || format === "jsonl") return plugin;
  throw new PjError("unknown-format", `no plugin writes "${format}"; the formats are ${listNames(formatsOf(runtime))}`);
}
