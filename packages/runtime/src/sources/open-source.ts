// Finds and opens the plugin of a live URL, for whatever is to take its messages: a session or a journal.
import { type LoadOptions, messageOf, PjError, type Plugin, redactUrl, type StreamSource, unwrap } from "@pj/base";
import type { PluginRegistry } from "@pj/plugin-host";
import type { MessageSink } from "./framing.js";

/** The scheme of a URL, in lower case. `-` stands for `stdin://`. */
export function schemeOf(url: string): string | undefined {
  return url === "-" ? "stdin" : /^([a-z][a-z\d+.-]*):\/\//i.exec(url)?.[1]!.toLowerCase();
}

const queryOf = (url: string): URLSearchParams => new URLSearchParams(/\?(.*)/s.exec(url)?.[1]);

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

/** Opens a URL with its plugin. What it receives reaches `sink` as whole messages, cut by their encoding's framer. */
export async function openSource(
  plugins: PluginRegistry,
  { plugin, url }: { readonly plugin: Plugin; readonly url: string },
  sink: MessageSink,
  options: LoadOptions,
): Promise<StreamSource> {
  const { Framing } = await import("./framing.js");
  const closing = new AbortController();
  const query = queryOf(url);
  const framing = new Framing(plugins, sink, { query, signal: closing.signal }, options);
  let source: StreamSource;
  try {
    // The likely one is made ahead, so that a wrong setting is refused at once and the first message need not wait.
    await framing.load(query.get("encoding") ?? options.encoding ?? "json");
    source = unwrap(await plugin.openStream!(url, framing.view, options));
  } catch (thrown) {
    if (thrown instanceof PjError) throw thrown;
    const message = `the plugin "${plugin.manifest.name}" failed: ${messageOf(thrown)}`;
    throw new PjError("plugin-failed", message, { cause: thrown });
  }
  const ended = source.ended.then(async (outcome) => {
    const framed = await framing.finish();
    return framed.ok ? outcome : framed;
  });
  async function close(): Promise<void> {
    closing.abort();
    await source.close();
    await Promise.allSettled([ended]);
  }
  framing.onFailure = () => void close();
  return { ended, close };
}
