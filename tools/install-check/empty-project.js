import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Installs packages with npm in a new project outside the checkout, and gives its folder. */
export function projectWith(specs) {
  const folder = mkdtempSync(join(tmpdir(), "pj-install-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "user", private: true, type: "module" }));
  execFileSync("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...specs], {
    cwd: folder,
    stdio: ["ignore", 2, 2],
  });
  return folder;
}
