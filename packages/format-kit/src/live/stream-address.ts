// Reads and shows the URL of a live source.
import { fail, type LoadOptions, ok, redactUrl, type Result } from "@pj/base";

/** The parts of a live URL, with escapes undone. */
export interface StreamAddress {
  readonly scheme: string;
  /** With no brackets. Loopback, if the URL names none. */
  readonly host: string;
  readonly port: number;
  /** All between the host's slash and the query. A `#` is part of it, as MQTT filters need. */
  readonly path: string;
  readonly username: string | undefined;
  readonly password: string | undefined;
  readonly query: URLSearchParams;
  /** From `?encoding=`, else from the options, else `json`. */
  readonly encoding: string;
}

// Not `URL`, which refuses `udp://:9870` and takes `#` for a fragment.
const PARTS =
  /^([a-z][a-z\d+.-]*):\/\/(?:([^:/?]*)(?::([^/?]*))?@)?(?:\[([^\]]+)\]|([^:/?#@\s]*))(?::(\d+))?(?:\/([^?]*))?(?:\?(.*))?$/is;

function unescapePart(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reads `SCHEME://[USER[:PASSWORD]@][HOST][:PORT][/PATH][?QUERY]`. */
export function parseStreamUrl(url: string, defaultPort: number, options: LoadOptions): Result<StreamAddress> {
  const [, scheme, username, password, v6, host, port, path = "", search] = PARTS.exec(url) ?? [];
  // An @ further on means that a password holds a / or a ?, and that a part of it has been taken for the host.
  // A URL in the query may have one of its own.
  const rest = `${path}${search?.replace(/=https?:\/\/[^&@]*@/i, "")}`;
  if (scheme === undefined || Number(port) > 65_535 || rest.includes("@")) {
    const form =
      "write SCHEME://[USER:PASSWORD@]HOST:PORT, with any /, ? or @ in a password or a path as %2F, %3F or %40";
    return fail("bad-url", `${redactUrl(url)} cannot be read; ${form}`);
  }
  const query = new URLSearchParams(search);
  return ok({
    scheme: scheme.toLowerCase(),
    host: v6 ?? (host || "127.0.0.1"),
    port: port === undefined ? defaultPort : Number(port),
    path: unescapePart(path),
    username: username && unescapePart(username),
    password: password && unescapePart(password),
    query,
    encoding: query.get("encoding") ?? options.encoding ?? "json",
  });
}

/** `SCHEME://HOST:PORT[/PATH]`, which holds no secret. */
export function showAddress({
  scheme,
  host,
  port,
  path,
}: Pick<StreamAddress, "scheme" | "host" | "port" | "path">): string {
  return `${scheme}://${host.includes(":") ? `[${host}]` : host}:${port}${path && `/${path}`}`;
}
