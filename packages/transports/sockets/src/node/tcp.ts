// Receives a stream of bytes from a TCP server.
import { once } from "node:events";
import { connect } from "node:net";
import { fail, type LoadOptions, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { keepConnected, parseStreamUrl, showAddress } from "@pj/format-kit";

/** A board that loses power sends no goodbye. Probing an idle connection finds that out. */
const KEEP_ALIVE_MS = 5000;

/** Connects to `tcp://HOST:PORT`. The encoding cuts what comes into messages. */
export function connectTcp(url: string, view: StreamView, options: LoadOptions): Result<StreamSource> {
  const parsed = parseStreamUrl(url, 0, options);
  if (!parsed.ok) return parsed;
  const { host, port, encoding } = parsed.value;
  if (port === 0) return fail("bad-url", `tcp://${host} names no port; write tcp://HOST:PORT`);
  const source = keepConnected(showAddress(parsed.value), view, async (attempt) => {
    const socket = connect({ host, port, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS });
    attempt.signal.addEventListener("abort", () => socket.destroy(new Error("no answer")));
    // Reading reports an error, also one that came before it began.
    socket.on("error", () => undefined);
    await once(socket, "connect");
    attempt.connected();
    await view.deliverBytes({ topic: "tcp", encoding }, socket);
    return OK;
  });
  return ok(source);
}
