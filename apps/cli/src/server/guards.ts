import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** Why a request is turned away. */
export interface Refusal {
  readonly status: number;
  readonly reason: string;
}

/**
 * Turns away what another site has sent. Such a site can point a name of its own at this machine, so the only names
 * allowed are `localhost` and the one that was bound. An address is no such risk, and any port is fine, for tunnels.
 */
export function checkSite({ headers }: IncomingMessage, boundHost: string): Refusal | undefined {
  const [, name, bracketed] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d+)?$/i.exec(headers.host ?? "") ?? [];
  const host = (name ?? bracketed ?? "").toLowerCase();
  if (host === "" || !(isIP(host) !== 0 || host === "localhost" || host === boundHost.toLowerCase()))
    return { status: 403, reason: "this host name is not served; use the URL that pj view printed" };
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)
    return { status: 403, reason: "requests from other sites are not served" };
  return undefined;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Turns away a request that lacks the token. */
export function checkToken({ headers }: IncomingMessage, token: string): Refusal | undefined {
  if (timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${token}`))) return undefined;
  return { status: 401, reason: "the token is missing or from another run; open the whole URL that pj view printed" };
}
