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

function completeCommand(
  command: Command,
  { flags, examples, load }: CommandSpec,
  onStatus: (status: number) => void,
): void {
  for (const group of flags)
    for (const flag of group.flags) command.addOption(optionOf(flag).helpGroup(`${group.title}:`));
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
  command.action(async () => {
    const { run } = await load();
    const flagsGiven = command.opts<{ plugin?: string[] }>();
    const { plugin: leading } = command.parent!.opts<{ plugin?: string[] }>();
    if (leading) flagsGiven.plugin = [...leading, ...(flagsGiven.plugin ?? [])];
    onStatus(await run(command.args, flagsGiven as never));
  });
}

/** The parser of one command line. No command's code is loaded until it runs. */
export function createProgram(args: readonly string[], onStatus: (status: number) => void): Command {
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
  for (const spec of COMMANDS) {
    const command = program.command(spec.usage).description(spec.summary);
    // Declaring the flags of all commands would take a twentieth of the start.
    if (args.includes(command.name())) completeCommand(command, spec, onStatus);
  }
  return program;
}
