import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";

/** The path of a program. Without it the tests that need it are skipped, with a message; in CI that is a failure. */
export function findProgram(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (path) return path;
  if (process.env.CI === "true" || process.env.PJ_REQUIRE_TOOLS === "1") throw new Error(`${name} is not installed`);
  console.warn(`Skipping the tests that need ${name}, which is not installed.`);
  return undefined;
}

/** A port of 127.0.0.1 that nothing listens on. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs a broker until the test ends, or until the function that it gives kills it. It logs `ready` once it serves. */
export async function startBroker(program, args, ready) {
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "close");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => ready.test((log += text)) && resolve(undefined));
    void exited.then(() => reject(new Error(`${program} did not start: ${log}`)));
  });
  return kill;
}
