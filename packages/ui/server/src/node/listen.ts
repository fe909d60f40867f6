// An HTTP server of a runtime's own: the socket, and a page's files under a strict content security policy.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import { messageOf, PjError } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { checkSite } from "./guards.js";
import { DEFAULT_LIMITS, mount, type MountOptions } from "./mount.js";

/** A file of a page. */
export interface PageFile {
  /** Its media type. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** Where to listen, and what to serve. */
export interface ListenOptions extends MountOptions {
  /** Default: `127.0.0.1`, which only this machine can reach. */
  readonly host?: string | undefined;
  /** Default: any that is free. */
  readonly port?: number | undefined;
  /** By URL path. They need no token. Nothing else is served, so no request's path ever reaches the file system. */
  readonly files?: ReadonlyMap<string, PageFile> | undefined;
}

/** A server that is listening. */
export interface Listening {
  /** For a browser and for `openClient`. The token is in its fragment, which a browser sends to nobody. */
  readonly url: string;
  /** Drops every client, and resolves once the port is free. The runtime stays as it is. */
  close(): Promise<void>;
}

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

/** The status and the file that a request gets. */
function fileFor(request: IncomingMessage, options: ListenOptions): [number, PageFile] {
  const text = (reason: string): PageFile => ({ type: "text/plain; charset=utf-8", bytes: Buffer.from(reason) });
  const foreign = checkSite(request, options);
  if (foreign) return [403, text(foreign)];
  const file = options.files?.get(request.url!.split("?")[0]!);
  if (!file) return [404, text("there is no such file")];
  return request.method === "GET" || request.method === "HEAD" ? [200, file] : [405, text("files take GET")];
}

/** Serves a runtime on a port of its own, with every guard of `mount`. */
export async function listen(runtime: Runtime, given: ListenOptions = {}): Promise<Listening> {
  const { host = "127.0.0.1", port = 0, path = "/" } = given;
  const options = { ...given, hosts: [host, ...(given.hosts ?? [])] };
  const { requestMs, answerMs, connections } = { ...DEFAULT_LIMITS, ...given.limits };
  const answering = new WeakSet<Socket>();

  function respond(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request;
    // No browser sends a request before the last is answered, and allowing it would let one connection queue up many.
    if (answering.has(socket)) return void socket.destroy();
    answering.add(socket);
    const deadline = setTimeout(() => response.destroy(), answerMs).unref();
    response.once("finish", () => answering.delete(socket)).once("close", () => clearTimeout(deadline));
    const [status, { type, bytes }] = fileFor(request, options);
    if (status !== 200) response.setHeader("Connection", "close");
    response.writeHead(status, { ...HEADERS, "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
  }

  const timeouts = { requestTimeout: requestMs, headersTimeout: requestMs, connectionsCheckingInterval: requestMs / 4 };
  const server = createServer(timeouts, respond);
  // Each client has its socket, and for a moment others for the page's files.
  server.maxConnections = 2 * connections;
  const mounted = mount(runtime, server, options);
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const what = `cannot serve on ${host}:${port} (${messageOf(cause)})`;
    throw new PjError("listen-failed", `${what}; pass another \`port\` or \`host\``, { cause });
  }
  const shown = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  const fragment = mounted.token === undefined ? "" : `#token=${encodeURIComponent(mounted.token)}`;
  return {
    url: `http://${shown}:${(server.address() as AddressInfo).port}${path}${fragment}`,
    async close() {
      mounted.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
