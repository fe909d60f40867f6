// What each script of the root package.json does.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { install, pack, pnpm, root, run, turbo } from "./workspace.js";

const node = process.execPath;

/** These are large, and only the commands of their names need them. */
const RARELY_NEEDED = ["!@pj/site", "!@pj/release"];
const NEEDS_NATIVE = /^(?:zmq|ipc|serial):\/\//i;

/** Builds every package, or one and those that it needs. `others` are installed too. */
function build(name, ...others) {
  install(...(name ? [".", `${name}...`, ...others] : RARELY_NEEDED));
  turbo("build", name);
}

function test(args, env) {
  build();
  run("vitest", ["run", "--config", "tools/config/vitest.config.js", ...args], { env });
}

const check = (name, ...args) => run(node, [`tools/config/check-${name}.js`, ...args]);

const scripts = {
  start(args) {
    build("@pj/cli", ...(args.some((arg) => NEEDS_NATIVE.test(arg)) ? ["@pj/native"] : []));
    // Ctrl-C is for `pj` to handle; this process only waits for its exit status.
    process.on("SIGINT", () => {});
    run(node, [join(root, "apps/cli/bin/pj.js"), ...(args.length > 0 ? args : ["demo"])], {
      cwd: process.env.INIT_CWD ?? process.cwd(),
    });
  },
  build: () => build(),
  test: (args) => test(args),
  coverage: (args) => test(["--coverage", ...args]),
  fuzz(args) {
    const env = { PJ_FUZZ: process.env.PJ_FUZZ ?? "5000", PJ_SEED: process.env.PJ_SEED ?? `${Date.now() % 2 ** 31}` };
    console.error(`To repeat this run, set PJ_FUZZ=${env.PJ_FUZZ} and PJ_SEED=${env.PJ_SEED}.`);
    test(args, env);
  },
  check() {
    install();
    turbo("build");
    check("manifests");
    run("prettier", ["--check", "."]);
    run("oxlint", ["--type-aware", "--deny-warnings"]);
    run("tsc", ["-p", "tools/config/tsconfig.check.json"]);
    check("layers");
    run("knip", ["--config", "tools/config/knip.json", "--no-config-hints"]);
    check("api");
    check("declarations");
    check("tarballs", pack());
  },
  "check:layers"() {
    install();
    turbo("generate");
    check("layers");
  },
  "check:install"() {
    build();
    run(node, ["tools/install-check/main.js", pack()]);
  },
  update() {
    build();
    check("manifests", "--update");
    check("layers", "--update");
    check("api", "--update");
  },
  // npm runs this when it installs the project from a git URL. pnpm runs it on every install, and has no use for it.
  prepare() {
    if (process.env.npm_config_user_agent?.startsWith("pnpm")) return;
    build("@pj/cli");
    rmSync(join(root, "dist"), { recursive: true, force: true });
    // Real folders and files: npm leaves symbolic links out of a package, and hangs on hard ones.
    const noLinks = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
    pnpm(["--filter=@pj/cli", "deploy", "--prod", "--legacy", "--prefer-offline", ...noLinks, "dist/pj"]);
  },
  format() {
    install();
    run("prettier", ["--write", "--log-level=warn", "."]);
  },
  bench(args) {
    build("@pj/bench");
    run(node, ["tools/bench/dist/main.js", ...args]);
  },
  "bench:viewer"(args) {
    build();
    run(node, ["tools/viewer-tests/bench/main.js", ...args]);
  },
  soak(args) {
    build("@pj/soak");
    run(node, ["tools/soak/dist/main.js", ...args]);
  },
  changeset(args) {
    install(".", "@pj/config");
    run("changeset", args);
  },
  "check:changeset"([base = "origin/main"]) {
    scripts.changeset(["status", `--since=${base}`]);
  },
  "docs:build"() {
    install("!@pj/release");
    turbo("build");
    run(node, ["tools/site/main.js"]);
  },
  "release:version"() {
    install(".", "@pj/config");
    run(node, ["tools/config/cut-version.js"]);
  },
  "release:publish"() {
    build();
    check("manifests", "--publishing");
    // Through pnpm, which changesets calls in turn: it fills in the versions of dependencies, and npm does not.
    pnpm(["exec", "changeset", "publish"], "inherit");
  },
  "release:rehearse"() {
    install(".", "@pj/release...");
    turbo("build", "@pj/chromium");
    run(node, ["tools/release/main.js"]);
  },
};

const [script, ...args] = process.argv.slice(2);
scripts[script](args);
