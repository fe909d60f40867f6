// Adds the plugins and the threads that need Node.
import { availableParallelism } from "node:os";
import type { Plugin } from "@pj/base";
import * as kafka from "@pj/kafka";
import * as mqtt from "@pj/mqtt";
import * as nats from "@pj/nats";
import { nodeWorkers } from "@pj/pipeline/node";
import type { Runtime, RuntimeOptions } from "@pj/runtime";
import * as serial from "@pj/serial";
import * as sockets from "@pj/sockets/node";
import * as stdin from "@pj/stdin";
import * as zmq from "@pj/zmq";
import { createRuntime as createAnywhere } from "../create-runtime.js";
import { PARSER_PLUGINS } from "../parser-plugins.js";

/** The plugins that need Node. Each loads its real code on first use. */
const NODE_PLUGINS: readonly Plugin[] = [sockets, mqtt, zmq, nats, kafka, serial, stdin];

/** An empty runtime with every standard plugin, Node's transports and Lua. Plugins in `options` take precedence. */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return createAnywhere({
    decodeWorkers: { spawn: nodeWorkers(new URL("decode-worker.js", import.meta.url)), plugins: PARSER_PLUGINS },
    decompressWorkers: {
      spawn: nodeWorkers(new URL("decompress-worker.js", import.meta.url)),
      coreCount: availableParallelism(),
    },
    ...options,
    plugins: [...NODE_PLUGINS, ...(options.plugins ?? [])],
  });
}
