import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
const isRequired = process.env.CI === "true" || process.env.PJ_REQUIRE_TOOLS === "1";

/** Where the server is required, its absence fails the tests. */
export const skipsJetStream = !isRequired && spawnSync("nats-server", ["-v"], { env }).error !== undefined;
if (skipsJetStream) console.warn("nats-server is not installed, so the JetStream tests are skipped");

/** Starts a real server on a free port. It can be killed, and started again on the same port and files. */
export async function startJetStream(config = "jetstream {}") {
  const folder = mkdtempSync(join(tmpdir(), "pj-nats-"));
  writeFileSync(join(folder, "conf"), config);
  let child;
  const server = {
    port: -1,
    async start() {
      const args = ["-c", join(folder, "conf"), "-sd", folder, "-a", "127.0.0.1", "-p", `${server.port}`];
      child = spawn("nats-server", args, { env, stdio: ["ignore", "ignore", "pipe"] });
      let log = "";
      await new Promise((resolve, reject) => {
        child.on("error", reject).on("exit", () => reject(new Error(log)));
        child.stderr.on("data", (text) => (log += text).includes("Server is ready") && resolve());
      });
      server.port = Number(/client connections on 127\.0\.0\.1:(\d+)/.exec(log)[1]);
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async stop() {
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}
