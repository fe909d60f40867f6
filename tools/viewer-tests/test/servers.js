import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

/** The built `pj`. */
export const PJ = fileURLToPath(new URL("../../../apps/cli/bin/pj.js", import.meta.url));

const BUILT = new URL("../../../apps/viewer/dist/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Runs `pj view`, and gives its URL. `stderr(pattern)` waits for a match there, and `stop()` gives the exit status. */
export async function startView(args, cwd, wrapper = []) {
  const [program, ...first] = [...wrapper, process.execPath, "--disallow-code-generation-from-strings", PJ, "view"];
  const child = spawn(program, [...first, "--no-open", ...args], { cwd });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const closed = once(child, "close");
  const orFail = (promise) =>
    Promise.race([promise, closed.then(() => Promise.reject(new Error(`pj view ended: ${errors}`)))]);
  const [line] = await orFail(once(child.stdout, "data"));
  return {
    url: String(line).trim(),
    async stderr(pattern) {
      while (!pattern.test(errors)) await orFail(once(child.stderr, "data"));
      return pattern.exec(errors);
    },
    async stop() {
      child.kill("SIGINT");
      return (await closed)[0];
    },
  };
}

/** Serves the built viewer, or other files, from a subfolder, as any web server would. It knows nothing of the viewer's requests. */
export async function startStatic(folder = BUILT) {
  const server = createServer((request, response) => {
    const path = /^\/tools\/viewer\/((?:assets\/)?[\w.-]*)$/.exec(request.url)?.[1];
    const name = path === "" ? "index.html" : (path ?? "none");
    readFile(new URL(name, folder)).then(
      (bytes) =>
        response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/tools/viewer/`,
    stop: () => server.close().closeAllConnections(),
  };
}
