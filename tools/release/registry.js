// An empty registry on loopback. It asks the user's own only for pnpm, which every script of ours looks up.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runServer } from "verdaccio";

/**
 * The environment of a publish that can reach only this registry. Whoever rehearses may be logged in to the real one, so
 * none of their npm settings is left in it. changesets reads the registry from the environment, and from no file.
 */
function publishingEnv(folder, url) {
  const [userconfig, globalconfig] = ["user.npmrc", "global.npmrc"].map((name) => join(folder, name));
  writeFileSync(
    userconfig,
    `registry=${url}\n@pj:registry=${url}\n${url.slice("http:".length)}:_authToken=rehearsal\n`,
  );
  writeFileSync(globalconfig, "");
  const isKept = ([name]) => !/^(?:npm_config_(?!cache$)|ACTIONS_ID_TOKEN_|GITHUB_REPOSITORY$)/i.test(name);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(isKept)),
    npm_config_registry: url,
    npm_config_userconfig: userconfig,
    npm_config_globalconfig: globalconfig,
    npm_config_provenance: "false",
  };
}

/** Starts it in a folder. */
export async function startRegistry(folder) {
  const config = {
    self_path: folder,
    storage: join(folder, "storage"),
    max_body_size: "100mb",
    web: { enable: false },
    uplinks: { own: { url: execSync("npm config get registry", { cwd: folder, encoding: "utf8" }).trim() } },
    packages: { "@pj/*": { access: "$all", publish: "$all" }, pnpm: { access: "$all", proxy: "own" } },
    log: { type: "stdout", level: "error" },
  };
  const server = (await runServer(config)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  return {
    url,
    publishingEnv: publishingEnv(folder, url),
    close: () => (server.closeAllConnections(), server.close()),
  };
}
