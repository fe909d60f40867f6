import type { Plugin } from "@pj/base";
import * as nats from "@pj/nats";
import type { Runtime, RuntimeOptions } from "@pj/runtime";
import * as sockets from "@pj/sockets/node";
import { createRuntime as createAnywhere } from "../create-runtime.js";
import { standardInput } from "./standard-input.js";

/** The plugins that need Node. Each loads its real code on first use. */
const NODE_PLUGINS: readonly Plugin[] = [sockets, nats, standardInput];

/** An empty runtime with every standard plugin, Node's transports and Lua. Plugins in `options` take precedence. */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return createAnywhere({ ...options, plugins: [...NODE_PLUGINS, ...(options.plugins ?? [])] });
}
