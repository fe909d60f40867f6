// Ways to serve a page's folder, each with no set-up for workers or WebAssembly. Each gives a `url` and `close()`.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";

const ADDRESS = { host: "127.0.0.1", port: 0 };

const served = (server) => ({ url: server.resolvedUrls.local[0], close: () => server.close() });

export const serveFolder = async (root, outDir) =>
  served(await vite.preview({ root, logLevel: "warn", build: { outDir }, preview: ADDRESS }));

/** Vite writes its own HTML. For the others, the page's own stands beside their `main.js`. */
function serveWithPage(root, outDir) {
  copyFileSync(join(root, "index.html"), join(outDir, "index.html"));
  return serveFolder(root, outDir);
}

export async function builtByVite(root) {
  // Vite sets this once for a process, and this one both builds and develops.
  process.env.NODE_ENV = "production";
  // The ready worker is one large module, which Vite warns of.
  await vite.build({ root, logLevel: "error" });
  return serveFolder(root, "dist");
}

export async function underViteDev(root) {
  process.env.NODE_ENV = "development";
  const server = await vite.createServer({ root, logLevel: "warn", server: ADDRESS });
  return served(await server.listen());
}

export async function builtByEsbuild(root) {
  const outdir = join(root, "dist-esbuild");
  await esbuild.build({ entryPoints: [join(root, "main.js")], bundle: true, outdir });
  return serveWithPage(root, outdir);
}

export async function builtByWebpack(root) {
  const path = join(root, "dist-webpack");
  const stats = await promisify(webpack)({ mode: "production", context: root, entry: "./main.js", output: { path } });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  return serveWithPage(root, path);
}
