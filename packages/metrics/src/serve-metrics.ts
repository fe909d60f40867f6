// The HTTP server that Prometheus scrapes.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PjError, unwrap } from "@pj/base";
import { showAddress } from "@pj/format-kit";
import { listenFailure } from "@pj/format-kit/node";
import type { SourceMonitor, SourceStats } from "@pj/runtime";
import { exposition } from "./exposition.js";

/** A server of metrics. Pass it as `metrics` to each call that receives or records a live source. */
export interface MetricsServer extends SourceMonitor {
  /** Where Prometheus is to scrape. */
  readonly url: string;
  /** Drops its connections, and resolves once the port is free. */
  close(): Promise<void>;
}

const ADDRESS = /^(?:(?:\[([^\]]+)\]|([\w.-]*)):)?(\d{1,5})$/;

/** Listens on `HOST:PORT` or, given only a port, on loopback. Port 0 picks a free one. It keeps no process alive. */
export async function serveMetrics(address: string | number): Promise<MetricsServer> {
  const [, v6, name, digits] = ADDRESS.exec(String(address)) ?? [];
  const [host, port] = [v6 ?? (name || "127.0.0.1"), Number(digits)];
  if (!(port <= 65_535))
    throw new PjError("bad-argument", "`metrics` has no port to serve on; write one such as 9464 or 0.0.0.0:9464");
  const sources = new Map<string, () => SourceStats>();
  const server = createServer(({ url = "" }, response) => {
    if (!/^\/(?:metrics\/?)?(?:\?|$)/.test(url)) return void response.writeHead(404).end("See /metrics\n");
    response.writeHead(200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" });
    response.end(exposition(Array.from(sources, ([source, read]) => [source, read()])));
  });
  const urlAt = (at: number): string => showAddress({ scheme: "http", host, port: at, path: "metrics" });
  server.unref().on("connection", (socket) => socket.unref());
  await once(server.listen(port, host), "listening").catch((thrown: unknown) =>
    unwrap(listenFailure(urlAt(port), thrown)),
  );
  return {
    url: urlAt((server.address() as AddressInfo).port),
    watch: (source, read) => void sources.set(source, read),
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
