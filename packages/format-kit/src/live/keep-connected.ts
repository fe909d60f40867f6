// Reconnects a client, and tells the user of each change in the same words for every transport.
import { fail, messageOf, OK, type Result, sleepUntil, type StreamSource, type StreamView } from "@pj/base";

/** What one try at a connection is handed. */
export interface Attempt {
  /** Aborted when the source is closed. The try must then free its transport and settle. */
  readonly signal: AbortSignal;
  /** To be called once messages can flow. */
  connected(): void;
}

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;

/**
 * Runs a client until it is closed. `connect` lasts as long as one connection does. When it gives `OK` or throws, it is
 * called again after a delay that doubles. A failure, such as a refused password, ends the source. So does closing
 * it before it has ever connected, so that an empty capture does not pass for a quiet sender. With `resumes`,
 * the server keeps what is sent while the client is away.
 */
export function keepConnected(
  label: string,
  view: StreamView,
  connect: (attempt: Attempt) => Promise<Result>,
  { resumes = false }: { readonly resumes?: boolean } = {},
): StreamSource {
  let current = new AbortController();
  let isClosed = false;

  async function run(): Promise<Result> {
    let delayMs = FIRST_DELAY_MS;
    let lastStatus = "";
    let neverConnected: string | undefined = "no answer";
    const tell = (text: string): void => {
      if (text !== lastStatus) view.status((lastStatus = text));
    };
    while (!isClosed) {
      let connectedAtMs: number | undefined;
      let reason = "the other side closed it";
      // One for each try, so that the listeners of past tries do not pile up.
      current = new AbortController();
      try {
        const outcome = await connect({
          signal: current.signal,
          connected() {
            connectedAtMs = performance.now();
            neverConnected = undefined;
            tell(`connected to ${label}`);
          },
        });
        if (!outcome.ok) return outcome;
      } catch (thrown) {
        reason = messageOf(thrown) || ((thrown as { code?: string }).code ?? "no answer");
      }
      if (isClosed) break;
      neverConnected &&= reason;
      if (connectedAtMs === undefined) tell(`waiting for ${label} (${reason})`);
      else {
        tell(`lost ${label} (${reason}); reconnecting`);
        const outcome = resumes ? "reading goes on where it stopped" : "what was sent meanwhile may be missing";
        view.warn("disconnected", `the connection to ${label} was lost; ${outcome}`);
        // A server that accepts and hangs up at once must not be called in a tight loop.
        if (performance.now() - connectedAtMs > delayMs) delayMs = FIRST_DELAY_MS;
      }
      // The jitter keeps many clients of a restarted server from coming back together.
      await sleepUntil(performance.now() + delayMs * (0.75 + Math.random() / 2), current.signal);
      delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS);
    }
    return neverConnected
      ? fail("connect-failed", `${label} was never reached (${neverConnected}); check the address`)
      : OK;
  }

  const ended = run();
  return {
    ended,
    async close() {
      isClosed = true;
      current.abort();
      await ended;
    },
  };
}
