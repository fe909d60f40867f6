// `@pj/lua`: transforms that are written in Lua. The interpreter loads on first use.
import type { Result } from "@pj/base";
import type { Script, ScriptOptions } from "./script.js";

export type { Script, ScriptOptions } from "./script.js";

/**
 * Loads the scripts in the text of a file: PlotJuggler snippets if it is XML, else one plain Lua script. Lua itself is
 * loaded by the first call. Each script's top-level code has run by the time this resolves.
 */
export async function loadScripts(
  text: string,
  fileName: string,
  options: ScriptOptions = {},
): Promise<Result<Script[]>> {
  const { load } = await import("./load.js");
  return load(text, fileName, options);
}
