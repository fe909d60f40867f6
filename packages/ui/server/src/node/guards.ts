// Who may connect. A browser lets any site open a socket to any address, so a server must check for itself where a
// request comes from, and ask for something that other sites cannot know.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** Who may connect. By default that is whoever has a random token, from a page of the server's own origin. */
export interface GuardOptions {
  /** The secret that clients must give. Default: a random one, unless there is `authorize`. */
  readonly token?: string | undefined;
  /** The owner's own check, such as of a cookie, or of the token that the client gave. Only `true` lets a client in. */
  readonly authorize?:
    ((request: IncomingMessage, token: string | undefined) => boolean | Promise<boolean>) | undefined;
  /** The other origins whose pages may connect, such as `https://dashboard.example`. */
  readonly origins?: readonly string[] | undefined;
  /** The names by which the server is reached, besides `localhost`, addresses, and those in `origins`. */
  readonly hosts?: readonly string[] | undefined;
}

/**
 * Why a request that another site may have sent is turned away. Such a site can point a name of its own at this machine, so
 * only known names are allowed. An address is no such risk, and any port is fine, for tunnels.
 */
export function checkSite(
  { headers }: IncomingMessage,
  { hosts = [], origins = [] }: GuardOptions,
): string | undefined {
  const [, name, bracketed] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d+)?$/i.exec(headers.host ?? "") ?? [];
  const host = (name ?? bracketed ?? "").toLowerCase();
  const named = origins.map((origin) => new URL(origin));
  const known = ["localhost", ...hosts.map((each) => each.toLowerCase()), ...named.map(({ hostname }) => hostname)];
  if (host === "" || !(isIP(host) !== 0 || known.includes(host)))
    return "this host name is not served; use the server's address, or add the name to its `hosts`";
  const allowed = [`http://${headers.host}`, `https://${headers.host}`, ...named.map(({ origin }) => origin)];
  if (headers.origin !== undefined && (headers.origin === "null" || !allowed.includes(headers.origin)))
    return "requests from other sites are not served; add this one to the server's `origins`";
  return undefined;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Why a client that gave this token is turned away. It fits the 123 bytes of a close frame. */
export async function checkClient(
  request: IncomingMessage,
  given: string | undefined,
  { token, authorize }: GuardOptions,
): Promise<string | undefined> {
  if (token !== undefined && !timingSafeEqual(digest(given ?? ""), digest(token)))
    return "the token is missing or from another run; use the whole URL that the server gave";
  if (!authorize) return undefined;
  const isAllowed = await (async () => authorize(request, given))().catch(() => false);
  return isAllowed === true ? undefined : "the server does not let this client connect; sign in, or ask its owner";
}
