// Receives on a SUB socket, which the library connects and reconnects by itself.
import { fail, type LoadOptions, messageOf, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import type { Subscriber } from "zeromq";
import { parseEndpoint } from "./endpoint.js";
import { deliverFrames } from "./frames.js";

const SOCKET_OPTIONS = {
  linger: 0,
  reconnectInterval: 100,
  reconnectMaxInterval: 5000,
  // A publisher drops what a slow subscriber has no room for, and tells nobody. So there is much room, and no waiting.
  receiveHighWaterMark: 100_000,
  // A board that reboots sends no goodbye. Probing an idle connection finds that out.
  tcpKeepalive: 1,
  tcpKeepaliveIdle: 5,
  /** A wait ends this often, so that closing can first read all that has come. */
  receiveTimeout: 100,
};
const MOST_DRAIN_MS = 500;

/** Tells the user of connections, which the library itself makes and remakes. Gives whether there has been one. */
function watchConnection(socket: Subscriber, label: string, view: StreamView): () => boolean {
  let state: "new" | "waiting" | "connected" | "lost" = "new";
  socket.events.on("handshake", () => {
    state = "connected";
    view.status(`connected to ${label}`);
  });
  socket.events.on("connect:retry", () => {
    if (state !== "new") return;
    state = "waiting";
    view.status(`waiting for ${label} (no answer)`);
  });
  socket.events.on("disconnect", () => {
    if (state !== "connected" || socket.closed) return;
    state = "lost";
    view.status(`lost ${label}; reconnecting`);
    view.warn("disconnected", `the connection to ${label} was lost; what was sent meanwhile may be missing`);
  });
  return () => state === "connected" || state === "lost";
}

function receive(socket: Subscriber, encoding: string, view: StreamView, outcome: () => Result): StreamSource {
  let closeByMs = Infinity;
  async function run(): Promise<Result> {
    try {
      while (closeByMs === Infinity || (socket.readable && performance.now() < closeByMs)) {
        const frames = await socket.receive().catch((thrown: NodeJS.ErrnoException) => {
          if (thrown.code !== "EAGAIN") throw thrown;
        });
        if (frames) deliverFrames(frames, encoding, view);
      }
      return outcome();
    } catch (thrown) {
      return fail("read-failed", `ZeroMQ cannot receive: ${messageOf(thrown)}`);
    } finally {
      socket.close();
    }
  }
  const ended = run();
  return {
    ended,
    async close() {
      closeByMs = Math.min(closeByMs, performance.now() + MOST_DRAIN_MS);
      await ended;
    },
  };
}

/** See `openStream`. `load` imports the native library, which is optional. */
export async function subscribe(
  load: () => Promise<{ Subscriber: typeof Subscriber }>,
  url: string,
  view: StreamView,
  options: LoadOptions,
): Promise<Result<StreamSource>> {
  const parsed = parseEndpoint(url, options);
  if (!parsed.ok) return parsed;
  const { address, prefix, encoding, binds } = parsed.value;
  const library = await load().catch((thrown: unknown) => messageOf(thrown).split("\n")[0]!);
  if (typeof library === "string")
    return fail("missing-dependency", `ZeroMQ needs the optional package zeromq (${library}); run npm install zeromq`);
  const socket = new library.Subscriber({ ...SOCKET_OPTIONS, ipv6: address.startsWith("tcp://[") });
  const label = parsed.value.label();
  socket.subscribe(prefix);
  try {
    if (binds) {
      await socket.bind(address);
      view.status(`listening on ${parsed.value.label(socket.lastEndpoint)}`);
      return ok(receive(socket, encoding, view, () => OK));
    }
    const hasConnected = watchConnection(socket, label, view);
    socket.connect(address);
    const neverReached = fail(
      "connect-failed",
      `${label} was never reached; check the address, or add ?bind if the sender connects`,
    );
    return ok(receive(socket, encoding, view, () => (hasConnected() ? OK : neverReached)));
  } catch (thrown) {
    socket.close();
    return fail(
      binds ? "listen-failed" : "connect-failed",
      `cannot open ${label}: ${messageOf(thrown)}; check the address`,
    );
  }
}
