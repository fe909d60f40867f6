// Follows docs/tutorial.md in a fresh clone, in one shell, as its reader would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launchChromium } from "@pj/chromium";
import { root } from "../config/published-packages.js";
import { drive, eventually } from "./page-probes.js";

const END = "end of the step: ";
const tutorial = readFileSync(join(root, "docs/tutorial.md"), "utf8");

const legendOf = (plot) => plot.locator("output").allTextContents();

/** The commands that serve until Ctrl-C, and what their pages must show. */
const PAGES = {
  "pj view": (page) =>
    eventually(async () => assert.equal((await legendOf(page.locator("pj-plot").first())).length, 2)),
  async "npx vite"(page) {
    await page.getByText(/The page says "(.*?)"/.exec(tutorial)[1]).waitFor();
    await eventually(async () =>
      assert.match((await legendOf(page.locator("pj-plot"))).join(" "), /^(?:-?[\d.e-]+ ?){3}$/),
    );
  },
};

// With `true` for a browser, `pj view` opens none.
const env = {
  ...process.env,
  COLUMNS: "80",
  NO_COLOR: "1",
  BROWSER: "true",
  TURBO_CACHE_DIR: join(root, ".turbo/cache"),
};

/** Gives what runs some lines in one lasting bash, and gives their output. */
function openShell(cwd) {
  const shell = spawn("bash", ["-O", "expand_aliases"], { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();
  async function run(code) {
    const output = [];
    for (const command of code.split(/(?<!\\)\n/).filter(Boolean)) {
      shell.stdin.write(`{ ${command}\n} </dev/null; echo "${END}$?"\n`);
      let line;
      while (!(line = (await lines.next()).value).includes(END)) output.push(line);
      assert.ok(line.endsWith(`${END}0`), `this failed: ${command}\n${output.join("\n")}`);
    }
    return output.join("\n");
  }
  return { run, close: () => shell.stdin.end() };
}

/** A line of `…` stands for any lines. */
function assertShows(output, wanted) {
  const trimmed = (text) => text.replaceAll(/ +$/gm, "").trim();
  const parts = trimmed(wanted).split(/^…$/m);
  const pattern = parts
    .map((part) => part.replaceAll(/[^\w\s]/g, (sign) => (sign < "\x7f" ? `\\${sign}` : sign)))
    .join(".*");
  assert.match(trimmed(output), new RegExp(`^${pattern}$`, "s"));
}

/** The command has a process group of its own, as in a terminal, so that Ctrl-C reaches all that it starts. */
async function serveAndUse(shell, browser, command, use) {
  const script = `exec 2>&1\n${await shell.run("alias")}\n${command}`;
  const options = { cwd: await shell.run("pwd"), env, detached: true, stdio: ["ignore", "pipe", "inherit"] };
  const server = spawn("bash", ["-O", "expand_aliases", "-c", script], options);
  const ended = once(server, "close");
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  async function close() {
    process.kill(-server.pid, "SIGINT");
    await ended;
  }
  const url = () => /http:\S+(?=\s)/.exec(printed)?.[0];
  await eventually(() => assert.ok(url(), printed)).catch(async (error) => {
    await close();
    throw error;
  });
  await drive(browser, { url: url(), close }, `tutorial-${command.split(" ")[0]}`, use);
}

export async function checkTutorial() {
  const home = mkdtempSync(join(tmpdir(), "pj-tutorial-"));
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
  execFileSync("git", ["clone", "--quiet", root, join(home, "clone")]);
  const [shell, browser] = [openShell(join(home, "clone")), await launchChromium()];
  try {
    let output;
    for (const [, file, kind, code] of tutorial.matchAll(/(?:Save this as `(.*)`:\n\n)?```(\w+)\n([^]*?)```/g)) {
      const use = Object.entries(PAGES).find(([start]) => code.startsWith(start))?.[1];
      if (file) writeFileSync(join(await shell.run("pwd"), file), code);
      else if (kind === "text") assertShows(output, code);
      else if (kind !== "sh") assert.fail(`the tutorial does not say what to do with this:\n${code}`);
      else if (use) await serveAndUse(shell, browser, code, use);
      else output = await shell.run(code);
    }
    const installed = readdirSync(join(home, "clone/node_modules/.pnpm"));
    assert.deepEqual(
      installed.filter((name) => /zeromq|serialport|duckdb|playwright|cbor-extract/.test(name)),
      [],
      "npm start has installed what it does not need",
    );
    const made = (name) => readFileSync(join(home, "pj-lesson", name));
    assert.ok(
      made("gust.png").equals(readFileSync(join(root, "docs/tutorial.png"))),
      "docs/tutorial.png is not gust.png",
    );
    for (const name of ["results.xml", "report.html"]) assert.ok(made(name).includes("follows the setpoint"), name);
  } finally {
    shell.close();
    await browser.close();
  }
}
