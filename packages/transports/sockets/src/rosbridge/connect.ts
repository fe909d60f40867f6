// Keeps a connection to a rosbridge server, in Node and in a browser.
import { fail, OK, ok, redactUrl, type Result, type StreamSource, type StreamView } from "@pj/base";
import { type Attempt, keepConnected } from "@pj/format-kit";
import type { Dial, Link } from "../dial.js";
import { RosbridgeSession } from "./session.js";

const DEFAULT_PORT = "9090";
const POLL_MS = 1000;
/** rosapi may start a little after the server, which is launched with it. */
const MOST_FAILED_LISTINGS = 5;

/** Receives the topics of `rosbridge://HOST:PORT/PATH`, or over TLS of `rosbridges://`. Each `?topic=` names one. */
export function connectRosbridge(dial: Dial, url: string, view: StreamView): Result<StreamSource> {
  const label = redactUrl(url);
  const socketUrl = url.replace(/^rosbridge/i, "ws");
  if (!URL.canParse(url) || !URL.canParse(socketUrl) || url.includes("#"))
    return fail("bad-url", `${label} cannot be read; write rosbridge://HOST:PORT`);
  const address = new URL(socketUrl);
  // A `ws` URL forgets a port that is its default, so the port is taken from the URL as it was given.
  address.port = new URL(url).port || DEFAULT_PORT;
  const named = address.searchParams.getAll("topic");
  address.searchParams.delete("topic");

  async function connect(attempt: Attempt): Promise<Result> {
    const giveUp = new AbortController();
    let link: Link | undefined;
    let session: RosbridgeSession | undefined;
    let timer: ReturnType<typeof setInterval> | undefined;
    let failedListings = 0;
    const onNoListing = (): void => {
      if (++failedListings === MOST_FAILED_LISTINGS) giveUp.abort();
    };
    attempt.signal.addEventListener("abort", () => giveUp.abort());
    const events = {
      opened(opened: Link): void {
        [link, session] = [opened, new RosbridgeSession(opened, view, named, onNoListing)];
        attempt.connected();
        session.poll();
        timer = setInterval(() => session!.poll(), POLL_MS);
      },
      received(payload: Uint8Array, isText: boolean): void {
        if (!session!.receive(payload, isText)) link!.waitFor?.(view.drained());
      },
      tooLarge: () => view.warn("dropped", "rosbridge: a message passes the limit of 64 MiB"),
    };
    await dial(address.href, [], events, giveUp.signal).finally(() => clearInterval(timer));
    if (failedListings > 0 && giveUp.signal.aborted && !session!.hasTopics) {
      return fail(
        "connect-failed",
        `${label} cannot list its topics; start its rosapi node, or name each as ?topic=/NAME`,
      );
    }
    if (!attempt.signal.aborted || session?.hasAnswered !== false) return OK;
    return fail("connect-failed", `${label} never answered as a rosbridge server does; for another kind, write ws://`);
  }

  return ok(keepConnected(label, view, connect));
}
