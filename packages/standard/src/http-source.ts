import { type ByteSource, bytesSource, messageOf, PjError } from "@pj/base";

/** The first request fetches this much, which is all of a small file. */
const FIRST_BYTES = 65_536;
const CONTENT_RANGE = /^bytes (\d+)-(\d+)\/(\d+)$/;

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

/** Sends requests for parts of one URL. Its messages never hold a password or a query, which may be a secret too. */
class RangeClient {
  readonly label: string;
  readonly #url: URL;
  readonly #headers: Record<string, string> = {};

  constructor(address: string | URL) {
    this.#url = parseUrl(address);
    const { username, password, origin, pathname } = this.#url;
    if (username || password) this.#headers["Authorization"] = `Basic ${btoa(unescape(`${username}:${password}`))}`;
    this.#url.username = this.#url.password = "";
    this.label = origin + pathname;
  }

  async get(
    byteOffset: number,
    byteLength: number,
    signal?: AbortSignal,
  ): Promise<{ response: Response; bytes: Uint8Array }> {
    const headers = { ...this.#headers, Range: `bytes=${byteOffset}-${byteOffset + byteLength - 1}` };
    try {
      const response = await fetch(this.#url, { headers, signal: signal ?? null });
      return { response, bytes: new Uint8Array(await response.arrayBuffer()) };
    } catch (thrown) {
      const cause = thrown instanceof Error && thrown.cause ? thrown.cause : thrown;
      throw this.failure(`cannot be fetched (${messageOf(cause)}); check the address and the network`);
    }
  }

  failure(what: string): PjError {
    return new PjError("read-failed", `${this.label} ${what}`);
  }
}

function fileNameOf(label: string): string {
  const name = label.slice(label.lastIndexOf("/") + 1) || label;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A source that fetches only the parts that are read. From a server without range requests it fetches the whole file. */
export async function httpSource(url: string | URL, signal?: AbortSignal): Promise<ByteSource> {
  const client = new RangeClient(url);
  const name = fileNameOf(client.label);
  const first = await client.get(0, FIRST_BYTES, signal);
  const { status, statusText, headers } = first.response;
  if (status === 200) return bytesSource(name, first.bytes);
  // No range fits an empty file.
  if (status === 416) return bytesSource(name, new Uint8Array(0));
  if (status !== 206) throw client.failure(`answered ${status} ${statusText}; check the address`);
  const size = Number(CONTENT_RANGE.exec(headers.get("Content-Range") ?? "")?.[3]);
  if (Number.isNaN(size))
    throw client.failure("does not tell its size; the server must expose the Content-Range header");

  async function fetchPart(byteOffset: number, end: number): Promise<Uint8Array> {
    const { response, bytes } = await client.get(byteOffset, end - byteOffset);
    if (!response.ok) throw client.failure(`answered ${response.status} ${response.statusText}; try again`);
    const wanted = `bytes ${byteOffset}-${byteOffset + bytes.length - 1}/${size}`;
    if (response.headers.get("Content-Range") === wanted && response.headers.get("ETag") === headers.get("ETag"))
      return bytes;
    throw client.failure("has changed, or sent other bytes than were asked for; open it again");
  }

  return {
    name,
    size,
    async read(byteOffset, byteLength) {
      const end = Math.min(size, byteOffset + byteLength);
      if (end <= first.bytes.length || end <= byteOffset) return first.bytes.subarray(byteOffset, end);
      // A server may send less than was asked for.
      const bytes = new Uint8Array(end - byteOffset);
      for (let done = 0; done < bytes.length;) {
        const part = await fetchPart(byteOffset + done, end);
        bytes.set(part, done);
        done += part.length;
      }
      return bytes;
    },
  };
}
