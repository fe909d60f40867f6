import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, PjError, type Plugin } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { resolve as resolveImport } from "import-meta-resolve";

/** A module is a path, or a package that is installed where `pj` was started. */
function urlOf(module: string): string {
  if (existsSync(module)) return pathToFileURL(resolve(module)).href;
  if (/^\.{0,2}[/\\]/.test(module)) throw new Error("there is no such file");
  return resolveImport(module, pathToFileURL(join(process.cwd(), "/")).href);
}

/** Adds third parties' plugins. Each may be a module's exports, or its default export. */
export async function loadPlugins(runtime: Runtime, modules: readonly string[]): Promise<void> {
  for (const module of modules) {
    let loaded: Partial<Plugin> & { default?: Plugin };
    try {
      loaded = (await import(urlOf(module))) as typeof loaded;
    } catch (thrown) {
      const advice = "name an ES module by its path, or an installed package";
      throw new PjError("bad-plugin", `--plugin ${module} cannot be loaded: ${messageOf(thrown)}; ${advice}`, {
        cause: thrown,
      });
    }
    const added = runtime.plugins.add(loaded.manifest ? (loaded as Plugin) : loaded.default!);
    if (!added.ok) throw new PjError(added.error.code, `--plugin ${module}: ${added.error.message}`);
  }
}
