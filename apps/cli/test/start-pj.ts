import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { PJ } from "./run-pj.js";

/** Starts `pj`, for a test that talks to it while it runs. `shows` waits for a pattern in one of its outputs. */
export function startPj(args, nodeArgs = []) {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const child = spawn(process.execPath, ["--disallow-code-generation-from-strings", ...nodeArgs, PJ, ...args], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  async function shows(name, pattern) {
    while (!pattern.test(output[name])) {
      const early = await Promise.race([once(child[name], "data").then(() => undefined), ended]);
      if (early) throw new Error(`pj ended without showing ${pattern}: ${early.stderr}`);
    }
    return pattern.exec(output[name]);
  }
  return { child, ended, shows };
}
