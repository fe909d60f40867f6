// `pj export`: writes series to a file or to standard output.
import { printable } from "@pj/base";
import { extname } from "node:path";
import type { Runtime } from "@pj/runtime";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { countFlag } from "../flags/parse-values.js";
import { writeOutput } from "../output/write-output.js";
import { withSelection } from "../with-data.js";

interface ExportFlags extends DataFlags {
  readonly output?: string;
  readonly format?: string;
  readonly buckets?: string;
}

const FORMAT_OF_ALIAS = new Map(Object.entries({ ndjson: "jsonl", feather: "arrow", ipc: "arrow", pq: "parquet" }));

function chooseFormat({ format, json, output }: ExportFlags): string {
  const extension = extname(output ?? "")
    .slice(1)
    .toLowerCase();
  const name = format?.toLowerCase() ?? (json ? "jsonl" : extension || "csv");
  const chosen = FORMAT_OF_ALIAS.get(name) ?? name;
  if (json && chosen !== "jsonl") throw new UsageError(`--json means --format jsonl, not ${chosen}; pass only one`);
  return chosen;
}

function checkFormat(runtime: Runtime, format: string, isForTerminal: boolean): void {
  const known = runtime.exportFormats;
  if (!known.includes(format))
    throw new UsageError(`cannot export as "${format}"; pass --format with one of ${known.join(", ")}`);
  if (isForTerminal && format !== "csv" && format !== "jsonl")
    throw new UsageError(`${format} is not for a terminal; pass -o FILE`);
}

/** A file keeps every character of its text. A terminal must not be handed control codes. */
async function* forTerminal(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const piece of pieces) yield decoder.decode(piece, { stream: true }).split("\n").map(printable).join("\n");
}

/** Runs the command. */
export async function run(inputs: string[], flags: ExportFlags): Promise<number> {
  const format = chooseFormat(flags);
  const buckets = countFlag("--buckets", flags.buckets, 1);
  const isForTerminal = (flags.output ?? "-") === "-" && process.stdout.isTTY;
  return withSelection(inputs, flags, {
    check: (runtime) => checkFormat(runtime, format, isForTerminal),
    show(data) {
      const pieces = data.export(format, { buckets });
      return writeOutput(flags.output, isForTerminal ? forTerminal(pieces) : pieces);
    },
  });
}
