// Builds one of the pages in pages/ as a user would, with no set-up of the bundler's, and serves it.
import { once } from "node:events";
import { copyFile, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A built page on a server. Its script puts `openClient` and `createWorker` on `globalThis`. */
export interface BuiltPage {
  readonly url: string;
  /** By URL path. What is added is served too. */
  readonly files: Map<string, Uint8Array>;
  readonly server: Server;
  close(): void;
}

const BUNDLERS = {
  async vite(root: string, outDir: string): Promise<void> {
    await (await import("vite")).build({ root, configFile: false, logLevel: "error", build: { outDir } });
  },
  async esbuild(root: string, outdir: string): Promise<void> {
    // esbuild does not look for workers, so one of the page's own is named as a second entry point.
    const entryPoints = (await readdir(root)).filter((file) => file.endsWith(".js")).map((file) => join(root, file));
    const format = entryPoints.length > 1 ? "esm" : "iife";
    await (await import("esbuild")).build({ entryPoints, bundle: true, format, outdir });
  },
  async webpack(root: string, path: string): Promise<void> {
    const { default: webpack } = await import("webpack");
    await new Promise<void>((resolve, reject) =>
      webpack({ mode: "none", entry: join(root, "main.js"), output: { path } }, (error, stats) =>
        error || stats!.hasErrors() ? reject(error ?? new Error(stats!.toString("errors-only"))) : resolve(),
      ),
    );
  },
};

/** `ready` uses the ready worker, and `ulog` a worker of its own that has only that format. */
export async function buildPage(name: "ready" | "ulog", bundler: "vite" | "esbuild" | "webpack"): Promise<BuiltPage> {
  const root = fileURLToPath(new URL(`../pages/${name}`, import.meta.url));
  const folder = await mkdtemp(join(tmpdir(), "pj-page-"));
  const files = new Map<string, Uint8Array>();
  try {
    // Vite writes its own.
    await copyFile(join(root, "index.html"), join(folder, "index.html"));
    await BUNDLERS[bundler](root, folder);
    for (const path of await readdir(folder, { recursive: true }))
      if (path.includes(".")) files.set(`/${path}`, await readFile(join(folder, path)));
  } finally {
    await rm(folder, { recursive: true });
  }
  const server = createServer(({ url = "" }, response) => {
    const bytes = files.get(url);
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type, "Content-Length": bytes?.length ?? 0 }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`;
  return { url, files, server, close: () => server.close().closeAllConnections() };
}
