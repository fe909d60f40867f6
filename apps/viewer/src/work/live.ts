// Connects the page to live sources.
import type { LoadOptions } from "@pj/base";
import { ask, type Engine, engine, openedClient, token } from "../state/connection.js";
import { liveInputs } from "../state/inputs.js";
import { remember } from "../state/preferences.js";
import { turnTo } from "./session.js";

/** As `pj view` has by default, since a source may run for days. */
const MOST_BYTES = 2 ** 30;

/** The policy of a page of `pj view` lets it reach no other address, which leaves these. */
const OFFLINE_SCHEMES = ["serial", "demo"];

/** The kinds of URL that each engine opens for this page. */
export type Schemes = Readonly<Record<Engine, readonly string[]>>;

export async function liveSchemes(): Promise<Schemes> {
  const of = async (which: Engine): Promise<readonly string[]> =>
    (await (await openedClient(which)).catalog()).schemes?.filter((scheme) => scheme !== "stdin") ?? [];
  const local = await of("local");
  if (!token) return { local, served: [] };
  return {
    local: local.filter((scheme) => OFFLINE_SCHEMES.includes(scheme)),
    served: await of("served").catch(() => []),
  };
}

/** A port that was chosen in the browser is the browser's to open. For the rest `pj view` comes first. */
function engineFor(url: string, { local, served }: Schemes): Engine {
  const scheme = /^([\w+-]+):\/\//.exec(url)?.[1]?.toLowerCase();
  if (scheme === undefined) throw new Error("This is no URL; start it with its kind, as in ws://localhost:8765.");
  const isChosenPort = /^serial:\/\/(usb-|port\b)/i.test(url);
  if (served.includes(scheme) && !isChosenPort) return "served";
  if (local.includes(scheme) && (scheme !== "serial" || isChosenPort)) return "local";
  throw new Error(`This page cannot open ${scheme}://${served.length > 0 ? "." : "; give it to pj view."}`);
}

/** Has an engine receive a source, and shows that engine. */
export async function connectTo(url: string, given: LoadOptions): Promise<void> {
  const [which, options] = [engineFor(url, await liveSchemes()), { ...given, maxMemoryBytes: MOST_BYTES }];
  const name = await (await openedClient(which)).connect(url, options);
  if (engine.value !== which) turnTo(which);
  liveInputs.value = { ...liveInputs.value, [name]: { url, options } };
  // The name is the URL without its secrets.
  if (name.includes("://")) remember("localStorage", "live-url", name);
}

/** Closes a source that the page has connected. Its data stays. */
export async function disconnectFrom(source: string): Promise<void> {
  await ask("disconnect", { source });
  const { [source]: _closed, ...others } = liveInputs.value;
  liveInputs.value = others;
}
