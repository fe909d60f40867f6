import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built `pj`. */
export const PJ = fileURLToPath(new URL("../bin/pj.js", import.meta.url));

/** A folder with these files, which lasts until the end of the running test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pj-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs `pj` in a folder, and gives its status and output. `lines()` parses the output as JSON Lines. */
export function runPj(cwd, args, env = {}) {
  const options = { cwd, env: { ...process.env, FORCE_COLOR: "0", ...env }, maxBuffer: 2 ** 28 };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ["--disallow-code-generation-from-strings", PJ, ...args],
      options,
      (error, stdout, stderr) => {
        const lines = () =>
          stdout
            .split("\n")
            .filter(Boolean)
            .map((line) => JSON.parse(line));
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr, lines });
      },
    );
  });
}
