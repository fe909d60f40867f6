// `pj export`: writes series to a file, to a folder or to standard output.
import { existsSync, statSync } from "node:fs";
import { extname, sep } from "node:path";
import { printable } from "@pj/base";
import { showCount } from "@pj/charts/format";
import type { OpenOptions } from "@pj/inputs";
import { exportInputsToFolder } from "@pj/inputs/node";
import type { ExportOptions, Runtime } from "@pj/runtime";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { countFlag } from "../flags/parse-values.js";
import { printStatus } from "../output/warnings.js";
import { whileWriting, writeOutput } from "../output/write-output.js";
import { withData, withSelection } from "../with-data.js";

interface ExportFlags extends DataFlags {
  readonly output?: string;
  readonly format?: string;
  readonly buckets?: string;
  readonly rate?: string;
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

function rateFlag(text: string | undefined): number | undefined {
  const rateHz = text === undefined ? undefined : Number(/^([\d.]+(?:e[+-]?\d+)?)\s*(?:hz)?$/i.exec(text.trim())?.[1]);
  if (rateHz === undefined || rateHz > 0) return rateHz;
  throw new UsageError(`--rate: "${text}" is no rate; write the rows a second, such as 50 or 0.1`);
}

const isFolder = (path: string): boolean =>
  path.endsWith("/") || path.endsWith(sep) || (existsSync(path) && statSync(path).isDirectory());

function runForFolder(inputs: string[], folder: string, flags: ExportFlags, rows: ExportOptions): Promise<number> {
  const format = chooseFormat({ ...flags, output: "" });
  async function write(runtime: Runtime, options: OpenOptions): Promise<string[]> {
    checkFormat(runtime, format, false);
    const writeUntil = (signal: AbortSignal): Promise<string[]> =>
      exportInputsToFolder(runtime, inputs, folder, { ...options, ...rows, format, signal });
    // There is a signal if an input is live. It ends the capture, whose files are then finished.
    return options.signal ? writeUntil(options.signal) : whileWriting(folder, writeUntil);
  }
  return withData(inputs, flags, write, (names) =>
    printStatus(`wrote ${showCount(names.length, "file")} in ${folder}`, flags.quiet),
  );
}

/** Runs the command. */
export async function run(inputs: string[], flags: ExportFlags): Promise<number> {
  const { output = "-" } = flags;
  const rows = { buckets: countFlag("--buckets", flags.buckets, 1), rateHz: rateFlag(flags.rate) };
  if (output !== "-" && isFolder(output)) return runForFolder(inputs, output, flags, rows);
  const format = chooseFormat(flags);
  const isForTerminal = output === "-" && process.stdout.isTTY;
  return withSelection(inputs, flags, {
    options: { streaming: true },
    check: (runtime) => checkFormat(runtime, format, isForTerminal),
    show(data) {
      const pieces = data.export(format, rows);
      return writeOutput(output, isForTerminal ? forTerminal(pieces) : pieces);
    },
  });
}
