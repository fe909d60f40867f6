// Turns the pending notes into a version. Each package's changelog gets its own notes, and the root's gets all, once each.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import readNotes from "@changesets/read";

const TITLE = "# Changelog\n";

const notes = await readNotes(process.cwd());
if (notes.length === 0) throw new Error("there is nothing to release; describe a change with `npm run changeset`");
const bin = fileURLToPath(import.meta.resolve("@changesets/cli/bin.js"));
execFileSync(process.execPath, [bin, "version"], { stdio: "inherit" });

const { version } = JSON.parse(readFileSync("apps/cli/package.json", "utf8"));
const earlier = existsSync("CHANGELOG.md") ? readFileSync("CHANGELOG.md", "utf8").slice(TITLE.length) : "";
const lines = notes.map(({ summary }) => `- ${summary.trim().replaceAll(/\n(?=.)/g, "\n  ")}\n`);
writeFileSync("CHANGELOG.md", `${TITLE}\n## ${version}\n\n${lines.join("\n")}${earlier}`);
