// Keeps the scripts of a search loaded while it runs.
import { unwrap } from "@pj/base";
import { loadScripts } from "@pj/lua";
import type { LoadedScript, ScriptFile } from "@pj/runtime";

/** Loads some scripts for as long as `use` takes. */
export async function withScripts<T>(
  files: readonly ScriptFile[] | undefined,
  use: (scripts: readonly LoadedScript[]) => Promise<T>,
): Promise<T> {
  const scripts: LoadedScript[] = [];
  try {
    for (const { name, text } of files ?? []) scripts.push(...unwrap(await loadScripts(text, name)));
    return await use(scripts);
  } finally {
    for (const script of scripts) script.free();
  }
}
