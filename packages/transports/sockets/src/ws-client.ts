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

function eventsOf(view: StreamView, plain: Channel, attempt: Attempt): LinkEvents {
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
      isFirst = false;
      if (foxglove) foxglove.receive(payload, isText);
      else if (!view.deliver(plain, { time: arrivalTime(), payload })) link.waitFor?.(view.drained());
    },
    tooLarge: () => view.warn("dropped", "ws: a message passes the limit of 64 MiB"),
  };
}

/** Receives from a `ws://` or `wss://` server: plain messages, or the Foxglove protocol if the server speaks it. */
export function connectWebSocket(
  dial: Dial,
  url: string,
  view: StreamView,
  options: LoadOptions,
): Result<StreamSource> {
  if (!URL.canParse(url) || url.includes("#"))
    return fail("bad-url", `${redactUrl(url)} cannot be read; write ws://HOST:PORT/PATH`);
  const plain = { topic: "ws", encoding: new URL(url).searchParams.get("encoding") ?? options.encoding ?? "json" };
  return ok(
    keepConnected(redactUrl(url), view, async (attempt) => {
      await dial(url, FOXGLOVE_PROTOCOLS, eventsOf(view, plain, attempt), attempt.signal);
      return OK;
    }),
  );
}
