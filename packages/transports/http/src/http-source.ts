// A file on a web server as a `ByteSource`.
import { type ByteSource, bytesSource } from "@pj/base";
import { type Answer, Client } from "./client.js";

/** The first request fetches this much, which is all of a small file. */
const FIRST_BYTES = 65_536;
const CONTENT_RANGE = /^bytes (\d+)-(\d+)\/(\d+)$/i;

/** The size of the file, if an answer is a range of it that starts where it was asked to and holds what it says. */
function sizeByRange({ response, bytes }: Answer, start: number): number | undefined {
  const [, first, last, size] = CONTENT_RANGE.exec(response.headers.get("Content-Range") ?? "")?.map(Number) ?? [];
  return response.status === 206 && first === start && bytes?.length && last === start + bytes.length - 1
    ? size
    : undefined;
}

/** What tells one version of a file from the next. */
function versionOf({ response: { headers } }: Answer): string | null {
  return headers.get("ETag") ?? headers.get("Last-Modified");
}

function readByRanges(client: Client, first: Answer, size: number): ByteSource["read"] {
  /** The start of the file, or all of it once the server has sent that. */
  let held = first.bytes!;

  async function fetchPart(start: number, end: number): Promise<Uint8Array> {
    const answer = await client.get({ start, end });
    const { response, bytes } = answer;
    if (!response.ok && response.status !== 416) throw client.refusal(response, "open it again");
    if (versionOf(answer) === versionOf(first)) {
      if (sizeByRange(answer, start) === size) return bytes!.subarray(0, end - start);
      // A server, or a cache in front of it, is free to ignore a range at any time.
      if (response.status === 200 && bytes?.length === size) return (held = bytes).subarray(start, end);
    }
    throw client.failure("has changed, or sent other bytes than were asked for; open it again");
  }

  return async (byteOffset, byteLength) => {
    const end = Math.min(size, byteOffset + byteLength);
    if (end <= held.length || end <= byteOffset) return held.subarray(byteOffset, end);
    // A server may send less than was asked for.
    const bytes = new Uint8Array(end - byteOffset);
    for (let done = 0; done < bytes.length;) {
      const part = await fetchPart(byteOffset + done, end);
      bytes.set(part, done);
      done += part.length;
    }
    return bytes;
  };
}

async function sourceOf(client: Client, first: Answer, signal: AbortSignal | undefined): Promise<ByteSource> {
  const { fileNameOf, lastSegment } = await import("./file-name.js");
  const name = fileNameOf(first.response, client.url);
  // Only a URL that ends in the file's name tells where the files beside it are.
  const openSidecar =
    name === lastSegment(client.url) ? (suffix: string) => fetchSidecar(client.url, suffix, signal) : undefined;
  const size = sizeByRange(first, 0);
  if (size !== undefined) return { name, size, read: readByRanges(client, first, size), openSidecar };
  // The range was one of a compressed file, gave no size, or did not fit, as none fits an empty file.
  const { response, bytes } = [206, 416].includes(first.response.status) ? await client.get(undefined, signal) : first;
  if (!bytes || response.status === 206) {
    const isBarred = response.status === 401 || response.status === 403;
    throw client.refusal(response, isBarred ? "check the password or the token" : "check the address");
  }
  return { ...bytesSource(name, bytes), openSidecar };
}

async function fetchSidecar(
  url: URL,
  suffix: string,
  signal: AbortSignal | undefined,
): Promise<ByteSource | undefined> {
  const client = new Client(url, signal);
  client.url.pathname += suffix;
  const first = await client.get({ start: 0, end: FIRST_BYTES }, signal);
  // Some sites answer every unknown path with their front page.
  const isFound = first.response.ok && !first.response.headers.get("Content-Type")?.startsWith("text/html");
  return isFound ? sourceOf(client, first, signal) : undefined;
}

/** A source that fetches only the parts that are read. From a server without range requests it fetches the whole file. */
export async function httpSource(url: string | URL, signal?: AbortSignal): Promise<ByteSource> {
  const client = new Client(url, signal);
  return sourceOf(client, await client.get({ start: 0, end: FIRST_BYTES }, signal), signal);
}
