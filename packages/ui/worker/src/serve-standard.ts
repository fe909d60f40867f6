// The standard runtime as a server, for a worker that belongs to one page.
import type { Endpoint } from "@pj/client";
import type { Recording, Runtime, RuntimeOptions } from "@pj/runtime";
import { type ArchiveIndex, serve, type ServeOptions, type Source } from "@pj/server";
import * as abilities from "@pj/server/abilities";
import { type Archive, createRuntime, findArchive, httpSource, listArchived, searchArchives } from "@pj/standard";

/** What to serve beyond the standard plugins, and what to allow instead of the defaults. */
export interface StandardOptions extends ServeOptions, Pick<RuntimeOptions, "plugins" | "decompressWorkers"> {
  /** What relative URLs are relative to. Default: the worker's own URL. */
  readonly baseUrl?: string | undefined;
}

/** Each archive that is opened joins those that a search covers. Their recordings keep their names and sources. */
function collectArchives(): (recording: Recording) => Promise<ArchiveIndex | undefined> {
  let archives: readonly Archive[] = [];
  let recordings: readonly Source[] = [];
  return async (recording) => {
    const archive = await findArchive(recording);
    if (!archive) return undefined;
    const all = (archives = [...archives, archive]);
    const added = listArchived(all).slice(recordings.length);
    recordings = [...recordings, ...added.map((each) => ({ name: each.name, open: () => Promise.resolve(each) }))];
    return { recordings, search: (question) => searchArchives(all, question) };
  };
}

/**
 * Serves a new runtime that has every standard plugin, Lua and archives, and gives it. It opens `http(s)` URLs and connects
 * to live sources for its client, since a worker can reach nothing that its page cannot.
 */
export function serveStandard(
  port: Endpoint,
  { plugins, decompressWorkers, baseUrl, ...options }: StandardOptions = {},
): Runtime {
  const runtime = createRuntime({ plugins, decompressWorkers });
  const base = baseUrl ?? (globalThis.location as Location | undefined)?.href;
  const openAddress = (address: string): Promise<Recording> | undefined => {
    const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
    return url && /^https?:$/.test(url.protocol) ? httpSource(url) : undefined;
  };
  serve(runtime, port, { abilities, openAddress, mayConnect: () => true, openArchive: collectArchives(), ...options });
  return runtime;
}
