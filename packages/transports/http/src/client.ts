// Sends the requests for one URL, and sends them again while a failure may pass.
import { messageOf, PjError } from "@pj/base";

/** A timeout, too many requests, and a server or gateway that is in trouble for the moment. */
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const MOST_TRIES = 6;
const FIRST_DELAY_MS = 250;
const LONGEST_WAIT_MS = 120_000;

/** In a page, a URL may be relative to the page's own. */
function parseUrl(address: string | URL): URL {
  try {
    return new URL(address, globalThis.location?.href);
  } catch {
    const remedy = /^\w+:\/\//.test(String(address))
      ? "write it as https://HOST/PATH"
      : "for a path, use open or fileSource from @pj/standard/node";
    throw new PjError("bad-url", `the URL cannot be read; ${remedy}`);
  }
}

/** `Retry-After` holds seconds or a date. A date counts from the answer's own, as the two clocks may differ. */
function retryAfterMs(headers: Headers): number {
  const after = headers.get("Retry-After") ?? "";
  if (/^\d+(\.\d+)?$/.test(after)) return Number(after) * 1000;
  return Date.parse(after) - (Date.parse(headers.get("Date") ?? "") || Date.now()) || 0;
}

/** Only an abort during the wait ends it: payloads are fetched long after the load whose signal this is. */
function wait(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", cancel);
      resolve();
    }, ms);
    function cancel(): void {
      clearTimeout(timer);
      reject(new PjError("cancelled", "the load was cancelled"));
    }
    signal?.addEventListener("abort", cancel, { once: true });
  });
}

/** A response and its body, which is left unread where it is of no use. */
export interface Answer {
  readonly response: Response;
  readonly bytes: Uint8Array | undefined;
}

/** A range counts the bytes of the encoded file (RFC 9110, 14.1.2), and a piece of a gzip stream cannot be decoded. */
function hasUsefulBody({ status, ok, headers }: Response): boolean {
  return status === 206 ? /^(identity)?$/i.test(headers.get("Content-Encoding") ?? "") : ok;
}

/** Its messages never hold a password or a query, which may be a secret too. */
export class Client {
  /** With its password and its query. */
  readonly url: URL;
  readonly #signal: AbortSignal | undefined;
  #hasAnswered = false;

  constructor(address: string | URL, signal: AbortSignal | undefined) {
    this.url = parseUrl(address);
    this.#signal = signal;
  }

  /** Asks for a range, or for the whole file. An address that has never answered is not tried twice. */
  async get(range: { start: number; end: number } | undefined, signal?: AbortSignal): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      const outcome = await this.#send(range, signal).catch((thrown: unknown) => {
        if (signal?.aborted) throw new PjError("cancelled", "the load was cancelled");
        if (this.#hasAnswered && tries < MOST_TRIES) return undefined;
        // A browser fails a range that is compressed, or that CORS does not allow, and does not tell a page why.
        if (!this.#hasAnswered && range && globalThis.location) return this.get(undefined, signal);
        const cause = thrown instanceof Error && thrown.cause ? thrown.cause : thrown;
        throw this.failure(`cannot be fetched (${messageOf(cause)}); check the address and the network`);
      });
      if (outcome && !PASSING_STATUSES.has(outcome.response.status)) return outcome;
      const askedMs = outcome ? retryAfterMs(outcome.response.headers) : 0;
      if (outcome && (tries === MOST_TRIES || askedMs > LONGEST_WAIT_MS)) {
        const when = askedMs > 0 ? `in ${Math.ceil(askedMs / 1000)} s` : "later";
        throw this.refusal(outcome.response, `try again ${when}`);
      }
      await wait(Math.max(askedMs, FIRST_DELAY_MS * 2 ** (tries - 1)), this.#signal);
    }
  }

  refusal({ status, statusText }: Response, remedy: string): PjError {
    return this.failure(`answered ${`${status} ${statusText}`.trim()}; ${remedy}`);
  }

  failure(what: string): PjError {
    return new PjError("read-failed", `${this.url.origin}${this.url.pathname} ${what}`);
  }

  async #send(range: { start: number; end: number } | undefined, signal: AbortSignal | undefined): Promise<Answer> {
    const url = new URL(this.url);
    const headers = new Headers(range && { Range: `bytes=${range.start}-${range.end - 1}` });
    if (url.username || url.password)
      headers.set("Authorization", `Basic ${btoa(unescape(`${url.username}:${url.password}`))}`);
    url.username = url.password = "";
    const response = await fetch(url, { headers, signal: signal ?? null });
    this.#hasAnswered = true;
    if (hasUsefulBody(response)) return { response, bytes: new Uint8Array(await response.arrayBuffer()) };
    await response.body?.cancel().catch(() => {});
    return { response, bytes: undefined };
  }
}
