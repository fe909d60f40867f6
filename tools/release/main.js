// Makes a release of the last commit in a temporary clone, as the workflow does, and then uses it as a user would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { checkDropPage } from "@pj/install-check/check-examples.js";
import { checkPj } from "@pj/install-check/check-pj.js";
import { publishedPackages, root } from "../config/published-packages.js";
import { startRegistry } from "./registry.js";

const NOTE = "A note of the rehearsal.";

const home = mkdtempSync(join(tmpdir(), "pj-rehearsal-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));
const registry = await startRegistry(home);
const author = { name: "Rehearsal", email: "rehearsal@example.invalid" };

/** Not synchronous, as the registry answers from this process. */
async function runWith(env, cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  assert.equal(status, 0, `${program} ${args.join(" ")} failed:\n${output}`);
  return output;
}

const run = (...command) => runWith(process.env, ...command);

async function release(clone) {
  await run(home, "git", "clone", "--quiet", root, clone);
  for (const [key, value] of Object.entries(author)) await run(clone, "git", "config", `user.${key}`, value);
  // So that there is something to release also just after a release.
  writeFileSync(join(clone, ".changeset/rehearsal.md"), `---\n"@pj/cli": patch\n---\n\n${NOTE}\n`);
  await run(clone, "npm", "run", "release:version");
  await run(clone, "git", "add", "--all");
  await run(clone, "git", "commit", "--quiet", "--message", "Cut a release");
  // Apart from publishing, as only this step may ask the user's own registry for what it installs.
  await run(clone, "npm", "run", "build");
  await runWith(registry.publishingEnv, clone, "npm", "run", "release:publish");
  const { version } = JSON.parse(readFileSync(join(clone, "apps/cli/package.json"), "utf8"));
  assert.match(readFileSync(join(clone, "CHANGELOG.md"), "utf8"), new RegExp(`## ${version}\\n.*${NOTE}`, "s"));
  assert.ok((await run(clone, "git", "tag")).includes(`@pj/cli@${version}\n`), "the release has no tag");
  return version;
}

async function checkPublished(version) {
  for (const { folder, manifest } of publishedPackages) {
    const { versions, readme } = await (await fetch(registry.url + manifest.name.replace("/", "%2f"))).json();
    assert.deepEqual(Object.keys(versions), [version], manifest.name);
    assert.equal(versions[version].repository.directory, folder);
    assert.ok(readme.includes(manifest.name), `${manifest.name} has no README`);
  }
}

async function install(name, prepare, ...specs) {
  const project = mkdtempSync(join(home, name));
  prepare(project);
  writeFileSync(join(project, ".npmrc"), `@pj:registry=${registry.url}\n`);
  await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specs);
  return project;
}

try {
  const version = await release(join(home, "clone"));
  await checkPublished(version);
  console.log(`${publishedPackages.length} packages are published as ${version}`);

  const user = await install("cli", (folder) => writeFileSync(join(folder, "package.json"), "{}"), "@pj/cli");
  assert.equal(await run(user, join(user, "node_modules/.bin/pj"), "--version"), `${version}\n`);
  await checkPj(user);
  console.log("pj works from the registry");

  const example = join(root, "apps/examples/pages/drop-a-log");
  const page = await install("page", (folder) => cpSync(example, folder, { recursive: true }));
  await run(page, "npm", "run", "build");
  await checkDropPage(page);
  console.log("drop-a-log works from the registry");
} finally {
  registry.close();
}
