import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { findProgram } from "../../../../packages/format-kit/test/broker.js";
import { folderWith, runPj } from "../../test/run-pj.js";

/** Each gives, a word a line, what Tab offers after a line. zsh completes only at a terminal, so it is given one. */
const ASK = {
  bash: (line) => `source ./script; COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _pj pj "\${COMP_WORDS[COMP_CWORD]}" "\${COMP_WORDS[COMP_CWORD - 1]}"; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: (line) => `source script; complete -C '${line}' | cut -f1`,
  zsh: (line) => `zmodload zsh/zpty; zpty shell zsh -f
    zpty -w shell 'autoload compinit; compinit -uD; source ./script; pj() { print -r -- "<$@[-1]>$((6 * 7))" }; print ready$((6 * 7))'
    zpty -r shell got '*ready42*'; zpty -w shell $'${line}\\t'; zpty -r shell got '*>42*'; got=\${got##*<}; print -r -- \${got%%>*}`,
};

for (const [shell, ask] of Object.entries(ASK)) {
  const program = findProgram(shell);
  test.skipIf(!program)(`${shell} completes commands, their own flags, and choices`, async () => {
    const cwd = folderWith({ script: (await runPj(".", ["completions", shell])).stdout });
    const env = { ...process.env, HOME: cwd };
    const offered = (line) =>
      execFileSync(program, ["-c", ask(line)], { cwd, env, encoding: "utf8", timeout: 60_000 }).trim();
    expect(["pj spec", "pj export --buck", "pj info --time-unit u"].map(offered)).toEqual([
      "spectrum",
      "--buckets",
      "us",
    ]);
  });
}

test("another shell is wrong usage", async () => {
  expect(await runPj(".", ["completions", "csh"])).toMatchObject({ status: 2, stdout: "" });
});
