// What each script of the root package.json does.
import { join } from "node:path";
import { install, root, run, turbo } from "./workspace.js";

const node = process.execPath;

function build(name) {
  install(name);
  turbo("build", name);
}

function test(args, env) {
  build();
  run("vitest", ["run", "--config", "tools/config/vitest.config.js", ...args], { env });
}

function checkLayers() {
  install();
  turbo("generate");
  run(node, ["tools/config/check-layers.js"]);
}

const scripts = {
  start(args) {
    build("@pj/cli");
    // Ctrl-C is for `pj` to handle; this process only waits for its exit status.
    process.on("SIGINT", () => {});
    run(node, [join(root, "apps/cli/bin/pj.js"), ...(args.length > 0 ? args : ["demo"])], {
      cwd: process.env.INIT_CWD ?? process.cwd(),
    });
  },
  build: () => build(),
  test: (args) => test(args),
  fuzz(args) {
    const env = { PJ_FUZZ: process.env.PJ_FUZZ ?? "5000", PJ_SEED: process.env.PJ_SEED ?? `${Date.now() % 2 ** 31}` };
    console.error(`To repeat this run, set PJ_FUZZ=${env.PJ_FUZZ} and PJ_SEED=${env.PJ_SEED}.`);
    test(args, env);
  },
  check() {
    checkLayers();
    run("prettier", ["--check", "."]);
    run("oxlint", ["--type-aware", "--deny-warnings"]);
    run("tsc", ["-p", "tools/config/tsconfig.check.json"]);
  },
  "check:layers": checkLayers,
  format() {
    install();
    run("prettier", ["--write", "--log-level=warn", "."]);
  },
  bench(args) {
    build("@pj/bench");
    run(node, ["tools/bench/dist/main.js", ...args]);
  },
  soak(args) {
    build("@pj/soak");
    run(node, ["tools/soak/dist/main.js", ...args]);
  },
  changeset(args) {
    install();
    run("changeset", args);
  },
};

const [script, ...args] = process.argv.slice(2);
scripts[script](args);
