// Runs a command line, and turns whatever fails into one line and an exit status.
import { printable } from "@pj/base";
import { CommanderError } from "commander";
import { Exit, UsageError } from "./exit.js";
import { inFlags } from "./flags/in-flags.js";
import { createProgram } from "./program.js";

/** Prints a failure on one line, and gives its exit status. */
function report(thrown: unknown, args: readonly string[]): number {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  process.stderr.write(`error: ${printable(inFlags(error.message).replaceAll(/\s*\n\s*/g, " "))}\n`);
  if (args.includes("--debug")) process.stderr.write(`${error.stack?.split("\n").map(printable).join("\n")}\n`);
  const isUsage =
    error instanceof UsageError || ("code" in error && ["output-is-input", "bad-range"].includes(String(error.code)));
  return isUsage ? Exit.usage : Exit.failed;
}

/** Runs one command line, and gives its exit status. */
export async function runCommand(args: readonly string[]): Promise<number> {
  let status: number = Exit.done;
  try {
    await createProgram(args, (given) => (status = given)).parseAsync(args, { from: "user" });
    return status;
  } catch (thrown) {
    // Commander has already printed its help or its complaint.
    if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? Exit.done : Exit.usage;
    return report(thrown, args);
  }
}

/** Runs `pj` as this process. */
export async function main(args: readonly string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    process.exit(error.code === "EPIPE" ? undefined : report(error, args));
  });
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => process.exit(report(error, args)));
  process.exitCode = await runCommand(args);
}
