// A script as a transform.
import { messageOf, PjError, warnOfAll } from "@pj/base";
import type {
  FieldSpec,
  Timestamp,
  Transform,
  TransformArray,
  TransformBatch,
  TransformOutput,
  TransformValue,
} from "@pj/base";
import { Clock, toSeconds } from "./clock.js";
import { CHANNEL, ROW_BYTES } from "./guest/driver.js";
import type { Machine, Message } from "./machine.js";
import { isPastInt64, packSamples, toDouble } from "./pack-samples.js";
import type { ScriptSource } from "./script.js";
import { describeUnknown } from "./unknown-variable.js";

/** Each sample of a run adds a millisecond to its time budget, so runs are kept short. */
const ROWS_PER_RUN = 1024;

/** Where the run that starts at a row ends. Its columns keep their Lua types throughout. */
function endOfRun({ times, columns }: TransformBatch, start: number): number {
  let end = Math.min(times.length, start + ROWS_PER_RUN);
  for (const column of columns.filter((values) => values instanceof BigUint64Array)) {
    for (let row = start + 1; row < end; row++) if (isPastInt64(column, row) !== isPastInt64(column, start)) end = row;
  }
  return end;
}

function columnOfOne(value: TransformValue): TransformArray {
  if (typeof value === "string") return [value];
  if (typeof value === "number") return Float64Array.of(value);
  return value < 0n ? BigInt64Array.of(value) : BigUint64Array.of(value);
}

/** Runs a script's `calc`. Its state lives in Lua, so it cannot be saved. */
export class LuaTransform implements Transform {
  name: string;
  outputs: readonly FieldSpec[] = [{ path: "value", type: "float64" }];
  readonly #source: ScriptSource;
  #machine: Machine | undefined;
  #clock = new Clock();
  /** `loaded` means that the top-level code has run, and no sample yet. */
  #state: "blank" | "loaded" | "running" = "blank";
  #printed: Message[] = [];
  /** What there is to say of each variable that was read and is never set. */
  readonly #unknown = new Map<string, string>();

  constructor(source: ScriptSource, machine: Machine) {
    this.name = source.name;
    this.#source = source;
    this.#machine = machine;
  }

  /** The values of some globals after the top-level code, each as its name, Lua type and text, with spaces between. */
  readGlobals(names: readonly string[]): string[] {
    const found: string[] = [];
    this.#guard((machine) =>
      machine.call(["settings", ...names], 0, ({ bytes }) => found.push(new TextDecoder().decode(bytes))),
    );
    return found;
  }

  reset(): void {
    if (this.#state === "running") this.#state = "blank";
  }

  process(time: Timestamp, values: readonly TransformValue[], output: TransformOutput): void {
    this.processBatch({ times: BigInt64Array.of(time), columns: values.map(columnOfOne) }, output);
  }

  processBatch(batch: TransformBatch, output: TransformOutput): void {
    this.#guard((machine) => {
      if (this.#state !== "running") warnOfAll(output, this.#source.warnings ?? []);
      this.#state = "running";
      for (const message of this.#printed.splice(0)) this.#print(message, output);
      for (let start = 0; start < batch.times.length;) {
        const end = endOfRun(batch, start);
        this.#run(machine, batch.times.subarray(start, end), batch.columns, start, output);
        start = end;
      }
    });
  }

  free(): void {
    this.#machine = undefined;
  }

  #run(
    machine: Machine,
    times: BigInt64Array,
    columns: readonly TransformArray[],
    start: number,
    output: TransformOutput,
  ): void {
    const seconds = new Float64Array(times.length);
    for (let row = 0; row < times.length; row++) seconds[row] = toSeconds(times[row]!);
    const { format, bytes } = packSamples(seconds, columns, start, output);
    let noted = 0;
    const noteUpTo = (end: number): void => {
      for (; noted < end; noted++) this.#clock.add(times[noted]!, seconds[noted]!);
    };
    const value: TransformValue[] = [0];
    const hints: string[] = [];
    machine.call(["run", String(columns.length + 1), format, bytes], times.length, (message) => {
      if (message.channel === CHANNEL.print) return this.#print(message, output);
      if (message.channel === CHANNEL.unset) return void hints.push(...this.#noteUnset(message));
      const view = new DataView(message.bytes.buffer);
      const isInteger = message.channel === CHANNEL.integerRows;
      for (let offset = 0; offset < view.byteLength; offset += ROW_BYTES) {
        noteUpTo(view.getInt32(offset, true) + 1);
        value[0] = this.#toOutput(
          isInteger ? view.getBigInt64(offset + 12, true) : view.getFloat64(offset + 12, true),
          output,
        );
        output.emit(this.#clock.toTimestamp(view.getFloat64(offset + 4, true)), value);
      }
    });
    noteUpTo(times.length);
    // Only now, since a failure has them in its own message.
    for (const hint of hints) output.warn("script-variable", hint);
  }

  #toOutput(value: number | bigint, output: TransformOutput): TransformValue {
    if (this.outputs[0]!.type === "float64") return typeof value === "number" ? value : toDouble(value, output);
    if (typeof value === "bigint" || Number.isInteger(value)) return BigInt(value);
    throw new Error(`it returned ${value}, but its output_type is int64; round it with math.floor`);
  }

  /** Standard output may be carrying an export, so what a script prints becomes a warning. */
  #print({ bytes }: Message, output: TransformOutput): void {
    output.warn("script-print", new TextDecoder().decode(bytes.subarray(0, 1000)));
  }

  /** Gives any hint. Top-level code may well test for what another version of Lua has, so only a sample's use is warned of. */
  #noteUnset({ bytes }: Message): string[] {
    const name = new TextDecoder().decode(bytes);
    const hint = describeUnknown(name, this.#source.chunks);
    if (hint === undefined) return [];
    this.#unknown.set(name, hint);
    return [hint];
  }

  #guard(use: (machine: Machine) => void): void {
    const machine = this.#machine;
    try {
      if (!machine) throw new Error("it was freed; load it again");
      if (this.#state === "blank") this.#load(machine);
      use(machine);
    } catch (thrown) {
      this.#state = "blank";
      throw new PjError("script-failed", this.#explain(messageOf(thrown)));
    }
  }

  #load(machine: Machine): void {
    machine.restart();
    this.#clock = new Clock();
    this.#printed = [];
    this.#unknown.clear();
    for (const { name, code } of this.#source.chunks)
      machine.call(["load", name, code], 0, (message) =>
        message.channel === CHANNEL.unset ? this.#noteUnset(message) : this.#printed.push(message),
      );
    this.#state = "loaded";
  }

  /** Turns the `function:2:` with which Lua starts a message, once or more, into a place in the file. */
  #explain(message: string): string {
    const { fileName, chunks } = this.#source;
    const [, name, line, cause] =
      /^(\w+):(\d+): (?:(?:sandbox|global|function|script):\d+: )*(.*)$/s.exec(message) ?? [];
    const chunk = chunks.find((candidate) => candidate.name === name);
    if (!chunk) return `script "${this.name}" in ${fileName} failed: ${message}`;
    const own = Math.min(Number(line), chunk.lineCount);
    const within = name === "script" ? `line ${own}` : `line ${own} of its <${name}>`;
    // Lua names the variable in some messages. In the others, such as of a comparison, the last one read is the likely cause.
    const named = /\(\w+ '(\w+)'\)/.exec(cause!)?.[1];
    const hint = /\bnil\b/.test(cause!) && this.#unknown.get(named ?? [...this.#unknown.keys()].at(-1)!);
    const place = `${fileName}:${chunk.firstLine + own - 1}`;
    return `script "${this.name}" failed at ${within} (${place}): ${cause}${hint ? `; ${hint}` : ""}`;
  }
}
