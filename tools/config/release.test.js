import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parents } from "./layers.js";
import { publishedPackages, root } from "./published-packages.js";

/** The workspace's manifests and pending notes, in a folder of their own. */
function copyOfManifests() {
  const copy = mkdtempSync(join(tmpdir(), "pj-release-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const manifests = [...parents, "tools"]
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(parent, name, "package.json")))
    .filter((path) => existsSync(join(root, path)));
  for (const path of [...manifests, "package.json", "pnpm-workspace.yaml", ".changeset"])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  return copy;
}

test("a note on one package gives all published ones the same new version, and goes into that one's changelog", () => {
  const copy = copyOfManifests();
  writeFileSync(join(copy, ".changeset/a-note.md"), '---\n"@pj/csv": patch\n---\n\nReads one more dialect.\n');
  execFileSync(process.execPath, [join(root, "tools/config/cut-version.js")], { cwd: copy, stdio: "pipe" });

  const read = (folder, file) => readFileSync(join(copy, folder, file), "utf8");
  const { version } = JSON.parse(read("packages/formats/csv", "package.json"));
  for (const { folder, manifest } of publishedPackages) {
    expect(version).not.toBe(manifest.version);
    expect(JSON.parse(read(folder, "package.json")).version, folder).toBe(version);
    expect(read(folder, "CHANGELOG.md")).toContain(`## ${version}`);
  }
  expect(read("packages/formats/csv", "CHANGELOG.md")).toContain("\n- Reads one more dialect.\n");
  expect(read(".", "CHANGELOG.md").match(/^## .*|^- Reads one more.*/gm)).toEqual([
    `## ${version}`,
    "- Reads one more dialect.",
  ]);
});

test("a change to a package's source needs a note, and one to its tests does not", () => {
  const copy = copyOfManifests();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = (...args) => execFileSync("git", [...author, ...args], { cwd: copy, stdio: "pipe" });
  const changeset = join(root, "tools/config/node_modules/@changesets/cli/bin.js");
  function statusWith(path, text) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
    git("add", "--all");
    git("commit", "--message", path);
    return spawnSync(process.execPath, [changeset, "status", "--since=base"], { cwd: copy }).status;
  }
  git("init", "--initial-branch=base");
  statusWith("README.md", "");
  git("switch", "--create", "change");
  expect([
    statusWith("packages/formats/csv/src/a.test.ts", ""),
    statusWith("packages/formats/csv/src/a.ts", ""),
    statusWith(".changeset/a-note.md", '---\n"@pj/csv": patch\n---\n\nA note.\n'),
  ]).toEqual([0, 1, 0]);
});
