import { CommanderError } from "commander";
import { Exit, UsageError } from "./exit.js";
import { printable } from "./output/printable.js";
import { createProgram } from "./program.js";

/** Runs `pj`, and sets the exit status. */
export async function main(args: readonly string[]): Promise<void> {
  const report = (thrown: unknown): void => {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    process.stderr.write(`error: ${printable(error.message.replaceAll(/\s*\n\s*/g, " "))}\n`);
    if (args.includes("--debug")) process.stderr.write(`${error.stack}\n`);
    process.exitCode = error instanceof UsageError ? Exit.usage : Exit.failed;
  };
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") report(error);
    process.exit();
  });
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => {
    report(error);
    process.exit();
  });

  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (thrown) {
    // Commander has already printed its help or its complaint.
    if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? Exit.done : Exit.usage;
    else report(thrown);
  }
}
