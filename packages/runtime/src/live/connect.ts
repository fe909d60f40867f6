// Starts a live session from a URL.
import { PjError, redactUrl } from "@pj/base";
import { ParallelDecoder } from "@pj/pipeline/internal/decode";
import type { PluginRegistry } from "@pj/plugin-host";
import { checkLoadOptions, loadOptionsOf } from "../load/load-options.js";
import type { Readers } from "../load/load-recording.js";
import { findSource, openSource } from "../sources/open-source.js";
import { KeyTopics } from "../split/key-topics.js";
import { checkRetention, LiveLoop } from "./live-loop.js";
import type { ConnectOptions, LiveSession } from "./live-session.js";
import { type LiveHost, LiveStore } from "./live-store.js";

function checkBounds({ retainNs, maxMemoryBytes = 1 }: ConnectOptions): void {
  checkRetention(retainNs);
  if (!(maxMemoryBytes > 0))
    throw new PjError("bad-argument", `cannot keep within ${maxMemoryBytes} bytes; pass a number above 0`);
}

/** Opens a live source, and starts its loop. If that fails it throws, and leaves nothing behind. */
export async function connect(
  host: LiveHost,
  { plugins, workers }: Readers,
  url: string,
  options: ConnectOptions,
): Promise<{ session: LiveSession; store: LiveStore }> {
  const plugin = findSource(plugins, url, options.encoding);
  checkBounds(options);
  checkLoadOptions(options);
  const loadOptions = loadOptionsOf(options);
  const keys = new KeyTopics(options.splitBy, options.wantsTopic);
  const name = options.name ?? (url === "-" ? "stdin" : redactUrl(url).replace(/:\/\/$/, ""));
  const store = new LiveStore(host, name, keys);
  store.handedOn = options.onRows && [];
  store.retainNs = options.retainNs;
  store.maxMemoryBytes = options.maxMemoryBytes ?? Infinity;
  try {
    const findParser = (encoding: string): ReturnType<PluginRegistry["forEncoding"]> => plugins.forEncoding(encoding);
    const decoder = new ParallelDecoder({
      findParser,
      options: { ...loadOptions, live: true },
      workers,
      workerCount: options.workers,
    });
    const loop = new LiveLoop(store, decoder, keys.isInUse ? { ...options, wantsTopic: undefined } : options);
    await loop.start((sink) => openSource(plugins, { plugin, url }, sink, loadOptions));
    options.metrics?.watch(store.datasets[0]!.name, () => loop.stats());
    return { session: loop, store };
  } catch (thrown) {
    for (const { id } of store.datasets) host.discard(id);
    throw thrown;
  }
}
