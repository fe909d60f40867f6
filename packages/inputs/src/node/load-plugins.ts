// Loads what a user names by path beside the recordings: plugins, scripts and DBC files.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type DbcFile, messageOf, PjError, type Plugin, readDbcFile } from "@pj/base";
import { explainPathError } from "@pj/files";
import type { Runtime, ScriptFile } from "@pj/runtime";
import { openAddress } from "./open-address.js";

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

/** Reads a DBC file from a path or a URL, for the option `dbc`. */
export async function readDbc(address: string): Promise<DbcFile> {
  const source = await openAddress(address);
  if ("files" in source) throw new PjError("bad-argument", `${address} is a folder; pass each of its files as \`dbc\``);
  return readDbcFile(source);
}
