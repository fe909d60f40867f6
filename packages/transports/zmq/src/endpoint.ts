// Reads `zmq://HOST:PORT/PREFIX` and `ipc://PATH`, and gives what the library is to connect to or bind.
import { lstatSync } from "node:fs";
import { fail, type LoadOptions, ok, type Result } from "@pj/base";
import { parseStreamUrl, showAddress } from "@pj/format-kit";

/** Where a subscriber goes, and what it asks for. */
export interface Endpoint {
  /** As ZeroMQ writes it. */
  readonly address: string;
  readonly prefix: string;
  readonly encoding: string;
  readonly binds: boolean;
  /** The URL as the user is shown it. Given the address that was bound, it has the port that was picked. */
  label(bound?: string | null): string;
}

function parseIpc(url: string, options: LoadOptions): Result<Endpoint> {
  const [, path = "", search] = /^ipc:\/\/([^?]*)(?:\?(.*))?$/is.exec(url) ?? [];
  if (!path) return fail("bad-url", "ipc:// names no socket; write ipc://PATH, as in ipc:///tmp/feed");
  const query = new URLSearchParams(search);
  const [address, binds] = [`ipc://${path}`, query.has("bind")];
  // Before it binds, ZeroMQ deletes whatever has the name.
  if (binds && lstatSync(path, { throwIfNoEntry: false })?.isSocket() === false)
    return fail(
      "listen-failed",
      `cannot open ${address}: it would replace a file that is no socket; name another path`,
    );
  const encoding = query.get("encoding") ?? options.encoding ?? "json";
  return ok({ address, prefix: query.get("prefix") ?? "", encoding, binds, label: () => address });
}

/** A path takes up the whole of an `ipc://` URL, so there the prefix is `?prefix=`. */
export function parseEndpoint(url: string, options: LoadOptions): Result<Endpoint> {
  if (/^ipc:/i.test(url)) return parseIpc(url, options);
  const parsed = parseStreamUrl(url, 9872, options);
  if (!parsed.ok) return parsed;
  const { path, port, query, encoding } = parsed.value;
  return ok({
    address: showAddress({ ...parsed.value, scheme: "tcp", path: "" }),
    prefix: query.get("prefix") ?? path,
    encoding,
    binds: query.has("bind"),
    label: (bound) => showAddress({ ...parsed.value, port: bound ? Number(bound.split(":").at(-1)) : port }),
  });
}
