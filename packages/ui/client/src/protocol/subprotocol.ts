// How a WebSocket is opened. A browser can set no header but the list of subprotocols, so the token travels there, where
// access logs do not keep it as they would a query.

/** The subprotocol that a server picks. */
export const SUBPROTOCOL = "pj";

/** A browser hides the status of a failed handshake, so a server turns a client away by closing with this and a reason. */
export const REFUSED_CLOSE_CODE = 4401;

const TOKEN_PREFIX = "pj.token.";

/** What a client offers. Brackets are the one thing that a URL component may hold and a subprotocol may not. */
export function subprotocolsFor(token: string | undefined): string[] {
  if (token === undefined) return [SUBPROTOCOL];
  return [SUBPROTOCOL, TOKEN_PREFIX + encodeURIComponent(token).replaceAll("(", "%28").replaceAll(")", "%29")];
}

/** The token in a `Sec-WebSocket-Protocol` header. Throws if it is malformed. */
export function tokenIn(header: string | undefined): string | undefined {
  const offered = header?.split(",").find((name) => name.trim().startsWith(TOKEN_PREFIX));
  return offered && decodeURIComponent(offered.trim().slice(TOKEN_PREFIX.length));
}
