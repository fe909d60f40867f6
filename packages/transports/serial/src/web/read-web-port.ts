// Keeps a Web Serial port open, and hands its bytes to the host.
import { type LoadOptions, messageOf, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { type Attempt, keepConnected } from "@pj/format-kit";
import { JOIN_MS, parsePortUrl, type PortAddress } from "../port-address.js";
import { grantedPorts, type WebPort } from "./ports.js";

/** The default of 255 bytes overflows whenever the thread is busy for a moment. */
const BUFFER_BYTES = 2 ** 20;

/** Reads one of the port's streams to its end. One that follows an error starts in mid-sentence. */
async function deliver(
  stream: ReadableStream<Uint8Array>,
  { encoding }: PortAddress,
  view: StreamView,
  { signal, followsError }: { signal: AbortSignal; followsError: boolean },
): Promise<void> {
  const reader = stream.getReader();
  const cancel = (): void => void reader.cancel().catch(() => {});
  signal.addEventListener("abort", cancel);
  try {
    const first = reader.read();
    const isEarly = await Promise.race([first.then(() => true), new Promise((wake) => setTimeout(wake, JOIN_MS))]);
    async function* pieces(): AsyncIterable<Uint8Array> {
      for (let read = await first; !read.done; read = await reader.read()) yield read.value;
      signal.throwIfAborted();
    }
    await view.deliverBytes({ topic: "serial", encoding }, pieces(), {
      isJoinedLate: followsError || isEarly === true,
    });
  } finally {
    signal.removeEventListener("abort", cancel);
    reader.releaseLock();
  }
}

async function receive(port: WebPort, address: PortAddress, view: StreamView, attempt: Attempt): Promise<Result> {
  const { signal } = attempt;
  await port.open({ baudRate: address.baudRate, bufferSize: BUFFER_BYTES });
  try {
    attempt.connected();
    for (let followsError = false; !signal.aborted; followsError = true) {
      const stream = port.readable!;
      try {
        await deliver(stream, address, view, { signal, followsError });
        break;
      } catch (thrown) {
        if (signal.aborted) break;
        if (!port.readable || port.readable === stream) throw thrown;
        view.warn("read-failed", `${address.label} lost some bytes (${messageOf(thrown)}); check its \`baud\``);
      }
    }
    return OK;
  } finally {
    await port.close().catch(() => {});
  }
}

/** See `openStream`. */
export function readWebPort(url: string, view: StreamView, options: LoadOptions): Result<StreamSource> {
  const address = parsePortUrl(url, options, true);
  if (!address.ok) return address;
  const { label } = address.value;
  return ok(
    keepConnected(label, view, async (attempt) => {
      const port = (await grantedPorts()).get(label);
      if (!port) throw new Error("it is not plugged in, or has not been chosen in this page");
      return receive(port, address.value, view, attempt);
    }),
  );
}
