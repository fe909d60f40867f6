// Receives UDP, with a message in each datagram.
import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { isIPv6 } from "node:net";
import { type LoadOptions, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { arrivalTime, parseStreamUrl, showAddress } from "@pj/format-kit";
import { listenFailure } from "@pj/format-kit/node";
import { watchKernelDrops } from "./kernel-drops.js";

const RECEIVE_BUFFER_BYTES = 4 * 2 ** 20;
const MULTICAST = /^(2(2[4-9]|3\d)(\.\d+){3}$|ff[\da-f]{2}:)/i;
const MOST_DRAIN_MS = 500;

/** Some systems refuse a size past their limit, where Linux lowers it. */
function growReceiveBuffer(socket: Socket): void {
  for (let bytes = RECEIVE_BUFFER_BYTES; bytes > socket.getRecvBufferSize(); bytes /= 2) {
    try {
      return socket.setRecvBufferSize(bytes);
    } catch {
      // Try half.
    }
  }
}

/** Listens on `udp://HOST:PORT`. A multicast HOST is joined, on `?interface=ADDRESS` if that is given. */
export async function listenUdp(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  const parsed = parseStreamUrl(url, 9870, options);
  if (!parsed.ok) return parsed;
  const { host, port, query, encoding } = parsed.value;
  const type = isIPv6(host) ? "udp6" : "udp4";
  const isGroup = MULTICAST.test(host);
  const socket = createSocket({ type, reuseAddr: isGroup });
  const channel = { topic: "udp", encoding };
  let received = 0;
  socket.on("message", (payload) => {
    received++;
    view.deliver(channel, { time: arrivalTime(), payload });
  });
  try {
    // Bound to its group, a socket gets no other traffic to its port. Windows and IPv6 do not allow that.
    const bindsAll = isGroup && (process.platform === "win32" || type === "udp6");
    await once(socket.bind(port, bindsAll ? undefined : host), "listening");
    if (isGroup) socket.addMembership(host, query.get("interface") ?? undefined);
    growReceiveBuffer(socket);
  } catch (thrown) {
    socket.close();
    return listenFailure(showAddress(parsed.value), thrown);
  }
  socket.on("error", ({ message }) => view.warn("read-failed", `a datagram could not be received: ${message}`));

  const bound = { ...parsed.value, port: socket.address().port };
  const newDrops = watchKernelDrops(type, bound.port);
  const full = `the system's UDP buffer of ${socket.getRecvBufferSize()} bytes was full; send less, or raise net.core.rmem_max`;
  const countDrops = (): void => {
    const count = newDrops();
    if (count > 0) view.warn("dropped", full, count);
  };
  const timer = setInterval(countDrops, 1000).unref();
  const ended = new Promise<Result>((resolve) => socket.once("close", () => resolve(OK)));

  async function close(): Promise<void> {
    // Datagrams that the system has taken are read first. Two turns of the event loop hold one whole poll.
    const deadlineMs = performance.now() + MOST_DRAIN_MS;
    for (let before = -1; before !== received && performance.now() < deadlineMs;) {
      before = received;
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    }
    clearInterval(timer);
    countDrops();
    socket.close();
    await ended;
  }
  let closing: Promise<void> | undefined;
  view.status(`listening on ${showAddress(bound)}`);
  return ok({ ended, close: () => (closing ??= close()) });
}
