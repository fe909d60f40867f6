// Builds the parser of the command line from the table of commands.
import { printable } from "@pj/base";
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { COMMANDS, type CommandSpec } from "./commands.js";
import type { FlagSpec } from "./flags/flag-groups.js";

function optionOf({ usage, help, choices, repeats, required, conflictsWith }: FlagSpec): Option {
  const option = new Option(usage, help).makeOptionMandatory(required === true);
  if (choices) option.choices(choices);
  if (conflictsWith) option.conflicts(conflictsWith);
  return repeats ? option.argParser((value, earlier: string[] | undefined) => [...(earlier ?? []), value]) : option;
}

function addCommand(
  program: Command,
  { usage, summary, flags, examples, load }: CommandSpec,
  onStatus: (status: number) => void,
): void {
  const command = program.command(usage).description(summary);
  for (const group of flags)
    for (const flag of group.flags) command.addOption(optionOf(flag).helpGroup(`${group.title}:`));
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
  command.action(async () => {
    const { run } = await load();
    const flagsGiven = command.opts<{ plugin?: string[] }>();
    const { plugin: leading } = program.opts<{ plugin?: string[] }>();
    if (leading) flagsGiven.plugin = [...leading, ...(flagsGiven.plugin ?? [])];
    onStatus(await run(command.args, flagsGiven as never));
  });
}

/** Describes every command. None of their code is loaded until one runs. */
export function createProgram(onStatus: (status: number) => void): Command {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
    version: string;
  };
  const program = new Command("pj")
    .description("Inspect, derive from, export and plot robot, drone and vehicle telemetry.")
    .version(version)
    .enablePositionalOptions()
    .addOption(
      optionOf({ usage: "--plugin <module>", help: "load a plugin, as after the command (repeats)", repeats: true }),
    )
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(`${printable(text.trim().replace("\n", " ").replace(/\.$/, ""))}; see --help\n`),
    })
    .addHelpText(
      "after",
      "\nExamples:\n  pj demo\n  pj info flight.ulg\n  pj plot flight.ulg --series 'vehicle_attitude/q[0]'",
    );
  for (const spec of COMMANDS) addCommand(program, spec, onStatus);
  return program;
}
