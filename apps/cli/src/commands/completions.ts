// `pj completions`: prints a shell's script, made from the table of commands, so that pressing Tab starts no process.
import { Exit, UsageError } from "../exit.js";
import type { FlagGroup, FlagSpec } from "../flags/flag-groups.js";

interface Flag extends FlagSpec {
  readonly names: readonly string[];
  readonly takesValue: boolean;
}

const flagOf = (spec: FlagSpec): Flag => ({
  ...spec,
  names: spec.usage.match(/(?<![\w<])--?[\w-]+/g)!,
  takesValue: spec.usage.includes("<"),
});

interface Spec {
  readonly usage: string;
  readonly summary: string;
  readonly flags: readonly FlagGroup[];
}

interface Command {
  readonly name: string;
  readonly summary: string;
  readonly flags: readonly Flag[];
}

const commandOf = ({ usage, summary, flags }: Spec): Command => ({
  name: usage.split(" ")[0]!,
  summary,
  flags: [...flags.flatMap((group) => group.flags), { usage: "--help", help: "show how it is used" }].map(flagOf),
});

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function bash(commands: readonly Command[]): string[] {
  const cases = commands.flatMap(({ name, flags }) => [
    ...flags.flatMap(({ names, choices }) =>
      choices ? `    "${name} ${names.at(-1)}") words="${choices.join(" ")}" ;;` : [],
    ),
    `    "${name} "*) [[ $2 == -* ]] && words="${flags.flatMap(({ names }) => names).join(" ")}" ;;`,
  ]);
  return [
    "_pj() {",
    "  local words=",
    `  if ((COMP_CWORD == 1)); then words="${commands.map(({ name }) => name).join(" ")}"`,
    '  else case "${COMP_WORDS[1]} $3" in',
    ...cases,
    "  esac; fi",
    '  COMPREPLY=($(compgen -W "$words" -- "$2"))',
    "}",
    "complete -o default -F _pj pj",
  ];
}

function zsh(commands: readonly Command[]): string[] {
  const specsOf = ({ names, help, repeats, takesValue, choices }: Flag): string[] => {
    const value = takesValue ? `: :${choices ? `(${choices.join(" ")})` : "_files"}` : "";
    return names.map((name) => quoted(`${repeats ? "*" : ""}${name}[${help.replaceAll(/[[\]]/g, "\\$&")}]${value}`));
  };
  return [
    "#compdef pj",
    "_pj() {",
    `  local -a names=(${commands.map(({ name, summary }) => quoted(`${name}:${summary}`)).join(" ")})`,
    "  if ((CURRENT == 2)); then _describe command names; return; fi",
    "  shift words; ((CURRENT--))",
    "  case $words[1] in",
    ...commands.map(
      ({ name, flags }) => `    ${name}) _arguments ${flags.flatMap(specsOf).join(" ")} '*:input:_files' ;;`,
    ),
    "  esac",
    "}",
    'if [[ $funcstack[1] == _pj ]]; then _pj "$@"; else compdef _pj pj; fi',
  ];
}

function fish(commands: readonly Command[]): string[] {
  return commands.flatMap(({ name, summary, flags }) => [
    `complete -c pj -n __fish_use_subcommand -f -a ${name} -d ${quoted(summary)}`,
    ...flags.map(({ names, help, takesValue, choices }) => {
      const switches = names.map((each) => (each.startsWith("--") ? `-l ${each.slice(2)}` : `-s ${each.slice(1)}`));
      const value = choices ? ` -x -a '${choices.join(" ")}'` : takesValue ? " -r" : "";
      return `complete -c pj -n '__fish_seen_subcommand_from ${name}' ${switches.join(" ")}${value} -d ${quoted(help)}`;
    }),
  ]);
}

const SCRIPTS = new Map(Object.entries({ bash, zsh, fish }));

/** Runs the command. */
export function run([shell]: string[], specs: readonly Spec[]): Promise<number> {
  const script = SCRIPTS.get(shell!);
  if (!script) throw new UsageError(`"${shell}" has no completions; name one of ${[...SCRIPTS.keys()].join(", ")}`);
  process.stdout.write(`${script(specs.map(commandOf)).join("\n")}\n`);
  return Promise.resolve(Exit.done);
}
