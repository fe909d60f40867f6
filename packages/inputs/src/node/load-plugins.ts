// Loads the code that a user names by path: plugins and scripts.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, PjError, type Plugin } from "@pj/base";
import { explainPathError } from "@pj/files";
import type { Runtime, ScriptFile } from "@pj/runtime";

/** A module is a path, or a package that is installed in the current folder. */
async function urlOf(module: string): Promise<string> {
  if (existsSync(module)) return pathToFileURL(resolve(module)).href;
  if (/^\.{0,2}[/\\]/.test(module)) throw new Error("there is no such file");
  return (await import("import-meta-resolve")).resolve(module, pathToFileURL(join(process.cwd(), "/")).href);
}

/** Adds plugins by path, or by the name of a package in the current folder. Each is a module's exports, or its default one. */
export async function loadPlugins(runtime: Runtime, modules: readonly string[]): Promise<void> {
  for (const module of modules) {
    let loaded: Partial<Plugin> & { default?: Plugin };
    try {
      loaded = (await import(await urlOf(module))) as typeof loaded;
    } catch (thrown) {
      const advice = "name an ES module by its path, or an installed package";
      throw new PjError("bad-plugin", `the plugin ${module} cannot be loaded: ${messageOf(thrown)}; ${advice}`, {
        cause: thrown,
      });
    }
    const added = runtime.plugins.add(loaded.manifest ? (loaded as Plugin) : loaded.default!);
    if (!added.ok) throw new PjError(added.error.code, `the plugin ${module}: ${added.error.message}`);
  }
}

/** Reads a script's file, for the `scripts` of a derivation or a search. */
export async function readScript(path: string): Promise<ScriptFile> {
  const text = await readFile(path, "utf8").catch((thrown: unknown) => Promise.reject(explainPathError(path, thrown)));
  return { name: basename(path), text };
}
