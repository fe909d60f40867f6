// An empty registry on loopback, which asks no other for anything.
import { once } from "node:events";
import { join } from "node:path";
import { runServer } from "verdaccio";

/** Starts it in a folder. `env` makes npm and pnpm take our scope from it, and publish that to nowhere else. */
export async function startRegistry(folder) {
  const config = {
    self_path: folder,
    storage: join(folder, "storage"),
    max_body_size: "100mb",
    web: { enable: false },
    uplinks: {},
    packages: { "@pj/*": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "error" },
  };
  const server = (await runServer(config)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const env = { "npm_config_@pj:registry": url, [`npm_config_${url.slice("http:".length)}:_authToken`]: "rehearsal" };
  return { url, env, close: () => (server.closeAllConnections(), server.close()) };
}
