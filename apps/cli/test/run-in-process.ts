import { Writable } from "node:stream";
import { vi } from "vitest";
import { runCommand } from "../src/main.js";

/** Runs `pj` from source in this process, which is far quicker than starting one. Arguments are split at spaces, unless given as a list. */
export async function runInProcess(cwd, ...parts) {
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    const write = (piece, _, done) => done(void (printed[name] += piece));
    vi.spyOn(process, name, "get").mockReturnValue(new Writable({ write }));
  }
  vi.stubEnv("FORCE_COLOR", "0");
  vi.stubEnv("COLUMNS", "60");
  const before = process.cwd();
  process.chdir(cwd);
  try {
    const status = await runCommand(parts.flatMap((part) => (Array.isArray(part) ? part : part.split(" "))));
    return { status, ...printed };
  } finally {
    process.chdir(before);
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  }
}
