import type { Plugin } from "@pj/base";
import * as mqtt from "@pj/mqtt";
import * as nats from "@pj/nats";
import { nodeWorkers } from "@pj/pipeline/node";
import type { Runtime, RuntimeOptions } from "@pj/runtime";
import * as sockets from "@pj/sockets/node";
import * as zmq from "@pj/zmq";
import { createRuntime as createAnywhere } from "../create-runtime.js";
import { PARSER_PLUGINS } from "../parser-plugins.js";
import { standardInput } from "./standard-input.js";

/** The plugins that need Node. Each loads its real code on first use. */
const NODE_PLUGINS: readonly Plugin[] = [sockets, mqtt, zmq, nats, standardInput];

/** Threads that have the standard parsers. */
export function decodeWorkers(): RuntimeOptions["decodeWorkers"] {
  return { spawn: nodeWorkers(new URL("decode-worker.js", import.meta.url)), plugins: PARSER_PLUGINS };
}

/** An empty runtime with every standard plugin, Node's transports and Lua. Plugins in `options` take precedence. */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return createAnywhere({
    decodeWorkers: decodeWorkers(),
    ...options,
    plugins: [...NODE_PLUGINS, ...(options.plugins ?? [])],
  });
}
