// Starts a live session from a URL.
import { messageOf, PjError, type Plugin, redactUrl, unwrap } from "@pj/base";
import { ParallelDecoder } from "@pj/pipeline/internal/decode";
import type { PluginRegistry } from "@pj/plugin-host";
import { checkLoadOptions, loadOptionsOf } from "../load/load-options.js";
import type { Readers } from "../load/load-recording.js";
import { checkRetention, LiveLoop } from "./live-loop.js";
import type { ConnectOptions, LiveSession } from "./live-session.js";
import { type LiveHost, LiveStore } from "./live-store.js";

/** The scheme of a URL, in lower case. `-` stands for `stdin://`. */
export function schemeOf(url: string): string | undefined {
  return url === "-" ? "stdin" : /^([a-z][a-z\d+.-]*):\/\//i.exec(url)?.[1]!.toLowerCase();
}

/** The plugin that opens a live URL. Throws if there is none, or no parser for the encoding that is asked for. */
export function findSource(plugins: PluginRegistry, url: string, encoding?: string): Plugin {
  const known = (list: "schemes" | "encodings"): string =>
    plugins
      .list()
      .flatMap(({ manifest }) => manifest[list] ?? [])
      .join(", ") || "none";
  const plugin = plugins.forScheme(schemeOf(url) ?? "");
  if (!plugin)
    throw new PjError("bad-url", `${redactUrl(url)} is not a live input; the schemes are ${known("schemes")}`);
  if (encoding === undefined || plugins.forEncoding(encoding)) return plugin;
  throw new PjError("bad-argument", `no parser reads the encoding "${encoding}"; pass one of ${known("encodings")}`);
}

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
  const store = new LiveStore(host, options.name ?? (url === "-" ? "stdin" : redactUrl(url).replace(/:\/\/$/, "")));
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
    const loop = new LiveLoop(store, decoder, options);
    await loop.start(async (view) => unwrap(await plugin.openStream!(url, view, loadOptions)));
    return { session: loop, store };
  } catch (thrown) {
    for (const { id } of store.datasets) host.discard(id);
    if (thrown instanceof PjError) throw thrown;
    throw new PjError("plugin-failed", `the plugin "${plugin.manifest.name}" failed: ${messageOf(thrown)}`, {
      cause: thrown,
    });
  }
}
