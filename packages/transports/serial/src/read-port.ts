// Keeps a serial port open, and hands its bytes to the host.
import { setTimeout as sleep } from "node:timers/promises";
import { fail, type LoadOptions, messageOf, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { type Attempt, keepConnected } from "@pj/format-kit";
import type { SerialPort } from "serialport";
import { JOIN_MS, parsePortUrl, type PortAddress } from "./port-address.js";

/** A port that goes while it is being read gives no error, only empty reads without end. So it is asked this often. */
const CHECK_MS = 250;

async function receive(port: SerialPort, address: PortAddress, view: StreamView, attempt: Attempt): Promise<Result> {
  await new Promise<void>((resolve, reject) => port.open((error) => (error ? reject(error) : resolve())));
  const close = (): void => port.close(() => undefined);
  // The library tells of a lost port only by this event, which ends no reading.
  port.on("close", () => port.destroy(new Error("it was unplugged"))).on("error", () => undefined);
  const timer = setInterval(() => void port.port?.drain().catch(close), CHECK_MS);
  attempt.signal.addEventListener("abort", close);
  try {
    port.read(0);
    await sleep(JOIN_MS);
    if (attempt.signal.aborted) return OK;
    const isJoinedLate = port.readableLength > 0;
    attempt.connected();
    await view.deliverBytes({ topic: "serial", encoding: address.encoding }, port, { isJoinedLate });
    return OK;
  } finally {
    clearInterval(timer);
    close();
  }
}

/** See `openStream`. `load` imports the library. */
export async function readPort(
  load: () => Promise<{ SerialPort: typeof SerialPort }>,
  url: string,
  view: StreamView,
  options: LoadOptions,
): Promise<Result<StreamSource>> {
  const address = parsePortUrl(url, options, process.platform === "win32");
  if (!address.ok) return address;
  const library = await load().catch((thrown: unknown) => messageOf(thrown).split("\n")[0]!);
  if (typeof library === "string") {
    const remedy = "run npm install serialport or, in a checkout of pj-datastore, npm run build";
    return fail("missing-dependency", `a serial port needs the optional package serialport (${library}); ${remedy}`);
  }
  const { label, path, baudRate } = address.value;
  let hasOpened = false;
  return ok(
    keepConnected(label, view, async (attempt) => {
      const port = new library.SerialPort({ path, baudRate, autoOpen: false });
      port.on("open", () => (hasOpened = true));
      try {
        return await receive(port, address.value, view, attempt);
      } catch (thrown) {
        const reason = messageOf(thrown).replace(/^Error:? /, "");
        // A port that has just come back belongs to root for a moment, so only the first refusal is final.
        if (hasOpened || !/permission denied/i.test(reason)) throw new Error(reason, { cause: thrown });
        return fail("connect-failed", `${label} may not be opened; join the group that owns it, often dialout`);
      }
    }),
  );
}
