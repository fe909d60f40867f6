import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import { messageOf, PjError } from "@pj/base";
import type { Backend } from "@pj/viewer-backend";
import { decodeMessage, encodeMessage } from "@pj/viewer-backend/protocol";
import { checkSite, checkToken, type Refusal } from "./guards.js";
import type { PageFile } from "./page-files.js";

/** The most that clients can make the server hold, and for how long. */
export interface ServerLimits {
  readonly connections: number;
  readonly requestBytes: number;
  /** Of all answers that clients have yet to read. */
  readonly unreadBytes: number;
  /** For a request to arrive whole. */
  readonly requestMs: number;
  /** For a client to read an answer. */
  readonly answerMs: number;
}

/** Where to listen, and what to serve. */
export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly files: ReadonlyMap<string, PageFile>;
  readonly backend: Pick<Backend, "answer">;
  readonly limits?: Partial<ServerLimits>;
}

const LIMITS: ServerLimits = {
  connections: 64,
  requestBytes: 2 ** 20,
  unreadBytes: 128 * 2 ** 20,
  requestMs: 10_000,
  answerMs: 60_000,
};

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

/** Serves the viewer's files to anyone who can reach it, and data to whoever has the token. */
export class ViewerServer {
  readonly #options: ServerOptions;
  readonly #limits: ServerLimits;
  readonly #server: Server;
  readonly #token = randomBytes(24).toString("base64url");
  readonly #answering = new WeakSet<Socket>();
  #unreadBytes = 0;

  constructor(options: ServerOptions) {
    this.#options = options;
    this.#limits = { ...LIMITS, ...options.limits };
    const { requestMs, connections } = this.#limits;
    const timeouts = {
      requestTimeout: requestMs,
      headersTimeout: requestMs,
      connectionsCheckingInterval: requestMs / 4,
    };
    this.#server = createServer(timeouts, (request, response) => {
      this.#serve(request, response).catch(() => response.destroy());
    });
    this.#server.maxConnections = connections;
  }

  /** Gives the URL to open. The token is in its fragment, which a browser sends to nobody. */
  async listen(): Promise<string> {
    const { host, port } = this.#options;
    try {
      await once(this.#server.listen(port, host), "listening");
    } catch (thrown) {
      throw new PjError(
        "listen-failed",
        `cannot serve on ${host}:${port} (${messageOf(thrown)}); pass another --port or --host`,
      );
    }
    const shown = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
    return `http://${shown}:${(this.#server.address() as AddressInfo).port}/#token=${this.#token}`;
  }

  async close(): Promise<void> {
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { socket } = request;
    // No browser sends a request before the last is answered, and allowing it would let one connection queue up many.
    if (this.#answering.has(socket)) return void socket.destroy();
    this.#answering.add(socket);
    response.once("finish", () => this.#answering.delete(socket));

    const path = request.url!.split("?")[0]!;
    const refusal =
      checkSite(request, this.#options.host) ??
      (path.startsWith("/api/")
        ? await this.#serveData(path.slice("/api/".length), request, response)
        : this.#serveFile(path, request, response));
    if (!refusal) return;
    response.setHeader("Connection", "close");
    this.#send(response, refusal.status, "text/plain; charset=utf-8", Buffer.from(refusal.reason));
  }

  #serveFile(path: string, request: IncomingMessage, response: ServerResponse): Refusal | void {
    const file = this.#options.files.get(path);
    if (!file) return { status: 404, reason: "there is no such file" };
    if (request.method !== "GET" && request.method !== "HEAD") return { status: 405, reason: "files take GET" };
    this.#send(response, 200, file.type, file.bytes);
  }

  async #serveData(method: string, request: IncomingMessage, response: ServerResponse): Promise<Refusal | void> {
    const { requestBytes, unreadBytes } = this.#limits;
    const refusal = checkToken(request, this.#token);
    if (refusal) return refusal;
    if (request.method !== "POST") return { status: 405, reason: "data requests take POST" };
    if (!(Number(request.headers["content-length"]) <= requestBytes))
      return { status: 413, reason: `a request must state its length, of at most ${requestBytes} bytes` };
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    const body = Buffer.concat((await request.toArray()) as Buffer[]);
    let message: unknown;
    try {
      message = decodeMessage(body);
    } catch {
      return { status: 400, reason: "the request cannot be read; reload the page" };
    }
    const answer = await this.#options.backend.answer(method, message, gone.signal);
    if (gone.signal.aborted) return;
    if (this.#unreadBytes > unreadBytes)
      return { status: 503, reason: "too many answers are unread; close other tabs" };
    const bytes = encodeMessage(answer);
    this.#unreadBytes += bytes.length;
    response.once("close", () => (this.#unreadBytes -= bytes.length));
    this.#send(response, 200, "application/octet-stream", bytes);
  }

  #send(response: ServerResponse, status: number, type: string, bytes: Uint8Array): void {
    const deadline = setTimeout(() => response.destroy(), this.#limits.answerMs).unref();
    response.once("close", () => clearTimeout(deadline));
    response.writeHead(status, { ...HEADERS, "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
  }
}
