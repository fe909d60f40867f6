// Makes a runtime that can read everything that we can.
import { loadScripts } from "@pj/lua";
import { Runtime, type RuntimeOptions } from "@pj/runtime";
import { STANDARD_PLUGINS } from "./plugins.js";

/** An empty runtime with every standard plugin, and Lua. Plugins in `options` take precedence over those. */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return new Runtime({ loadScripts, ...options, plugins: [...STANDARD_PLUGINS, ...(options.plugins ?? [])] });
}
