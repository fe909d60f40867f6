// Installs and builds the workspace with nothing but Node and npm: pnpm itself comes through npx.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const toolFolders = [join(root, "tools/config/node_modules/.bin"), join(root, "node_modules/.bin")];
const setUpEnv = { TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1", npm_config_update_notifier: "false" };

/** Runs a program to its end, and ends this process too if it fails. */
export function run(program, args, { cwd = root, env = {}, stdio = "inherit" } = {}) {
  // On Windows, npx and the tools are .cmd files, which only a shell can start.
  const shell = process.platform === "win32" && program !== process.execPath;
  const PATH = [...toolFolders, process.env.PATH].join(delimiter);
  const result = spawnSync(program, args, { cwd, stdio, shell, env: { ...process.env, PATH, ...env } });
  if (result.error) console.error(`cannot run ${program}: ${result.error.message}`);
  if (result.status === 0) return;
  if (result.stdout) process.stderr.write(result.stdout);
  process.exit(result.status ?? 1);
}

// Set-up reads no input and writes only to standard error, which leaves both free for the command that follows.
export function pnpm(args, stdout = 2) {
  const npx = ["--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm"];
  run("npx", [...npx, ...args], { env: setUpEnv, stdio: ["ignore", stdout, 2] });
}

/** Installs everything, or only the packages that some of pnpm's filters pick. */
export function install(...filters) {
  const picked = filters.map((filter) => `--filter=${filter}`);
  pnpm(["install", "--frozen-lockfile", "--prefer-offline", "--loglevel=warn", ...picked]);
}

/** Runs a turbo task in every package, or in the named one and those that it depends on. */
export function turbo(task, name) {
  const filter = name ? [`--filter=${name}...`] : [];
  pnpm(["exec", "turbo", "run", task, "--output-logs=errors-only", "--concurrency=100%", ...filter]);
}

/** Packs every published package into a folder that lasts as long as this process, and gives the folder. */
export function pack() {
  const folder = mkdtempSync(join(tmpdir(), "pj-tarballs-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const filters = ["./packages/**", "./apps/*", "!@pj/examples"].map((filter) => `--filter=${filter}`);
  pnpm([...filters, "pack", "--pack-destination", folder], "pipe");
  return folder;
}
