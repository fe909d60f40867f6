// A WebSocket client that stays connected, in Node and in a browser.
import {
  type Channel,
  fail,
  type LoadOptions,
  OK,
  ok,
  redactUrl,
  type Result,
  type StreamSource,
  type StreamView,
} from "@pj/base";
import { arrivalTime, type Attempt, keepConnected } from "@pj/format-kit";
import type { Dial, Link, LinkEvents } from "./dial.js";
import { FOXGLOVE_PROTOCOLS, FoxgloveClient, isServerInfo } from "./foxglove.js";

const SILENCE_MS = 2000;

function eventsOf(
  view: StreamView,
  plain: Channel,
  attempt: Pick<Attempt, "connected">,
  heard: () => void,
): LinkEvents {
  let link: Link;
  let isFirst = true;
  let foxglove: FoxgloveClient | undefined;
  return {
    opened(opened) {
      link = opened;
      attempt.connected();
    },
    received(payload, isText) {
      // The subprotocol proves nothing: many plain servers agree to whichever is offered first.
      if (isFirst && isText && isServerInfo(payload)) foxglove = new FoxgloveClient(link, view);
      if (isFirst) heard();
      isFirst = false;
      if (foxglove) foxglove.receive(payload, isText);
      else if (!view.deliver(plain, { time: arrivalTime(), payload })) link.waitFor?.(view.drained());
    },
    tooLarge: () => view.warn("dropped", "ws: a message passes the limit of 64 MiB"),
  };
}

/** Receives from a WebSocket server: plain messages, the Foxglove protocol if the server speaks it, or rosbridge's. */
export async function connectWebSocket(
  dial: Dial,
  url: string,
  view: StreamView,
  options: LoadOptions,
): Promise<Result<StreamSource>> {
  if (/^rosbridge/i.test(url)) return (await import("./rosbridge/connect.js")).connectRosbridge(dial, url, view);
  const label = redactUrl(url);
  if (!URL.canParse(url) || url.includes("#"))
    return fail("bad-url", `${label} cannot be read; write ws://HOST:PORT/PATH`);
  const plain = { topic: "ws", encoding: new URL(url).searchParams.get("encoding") ?? options.encoding ?? "json" };
  // A rosbridge server says nothing until it is asked, and asking could upset a server of another kind.
  const hint = `${label} has sent nothing; if it is a rosbridge server, write ${label.replace(/^ws/i, "rosbridge")}`;
  let hasHeard = false;
  return ok(
    keepConnected(label, view, async (attempt) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const connected = (): void => {
        attempt.connected();
        timer = setTimeout(() => hasHeard || view.status(hint), SILENCE_MS);
      };
      const events = eventsOf(view, plain, { connected }, () => (hasHeard = true));
      await dial(url, FOXGLOVE_PROTOCOLS, events, attempt.signal).finally(() => clearTimeout(timer));
      if (attempt.signal.aborted && timer !== undefined && !hasHeard) view.warn("no-rows", hint);
      return OK;
    }),
  );
}
