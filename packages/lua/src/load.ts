// Turns a file of scripts into transforms.
import { fail, ok, parseDecimalTime, PjError, type Result } from "@pj/base";
import { startLua } from "./lua-api.js";
import { LuaTransform } from "./lua-transform.js";
import { Machine } from "./machine.js";
import { readPlainScript } from "./plain-script.js";
import type { Script, ScriptOptions, ScriptSource } from "./script.js";
import { readSnippets } from "./snippets.js";

type Settings = Pick<Script, "inputs" | "join">;

const JOINS = ["nearest", "previous", "linear", "exact"] as const;
const OUTPUT_TYPES = ["float64", "int64"] as const;

/** Reads the globals with which a plain script describes itself, and gives its transform the name and type. */
function applySettings(transform: LuaTransform, fileName: string): Settings {
  const globals = transform.readGlobals(["name", "inputs", "join", "max_gap", "output_type", "calc"]);
  const refuse = (why: string): PjError => new PjError("bad-script", `${fileName}: ${why}`);
  const read = (key: string, type: string): string[] =>
    globals
      .filter((line) => line.startsWith(`${key} `))
      .map((line) => {
        if (!line.startsWith(`${key} ${type} `)) throw refuse(`the global "${key}" must be a ${type}`);
        return line.slice(`${key} ${type} `.length);
      });
  const oneOf = <T extends string>(key: string, choices: readonly T[]): T => {
    const [given = choices[0]] = read(key, "string");
    const choice = choices.find((candidate) => candidate === given);
    if (!choice) throw refuse(`${key} is "${given}"; use one of ${choices.join(", ")}`);
    return choice;
  };

  const inputs = read("inputs", "string");
  if (inputs.length === 0) throw refuse('it names no series; add a global such as inputs = { "imu/gyro[0]" }');
  if (read("calc", "function").length === 0) throw refuse("it lacks a global function calc(time, value)");
  const [gap] = read("max_gap", "number");
  const maxGapNs = gap === undefined ? undefined : (parseDecimalTime(gap, "s") ?? -1n);
  if (maxGapNs !== undefined && maxGapNs < 0n) throw refuse(`max_gap is ${gap}; give seconds, from 0 up`);
  transform.name = read("name", "string")[0] ?? transform.name;
  transform.outputs = [{ path: "value", type: oneOf("output_type", OUTPUT_TYPES) }];
  return { inputs, join: { mode: oneOf("join", JOINS), maxGapNs } };
}

async function start(source: ScriptSource, options: ScriptOptions): Promise<Script> {
  const transform = new LuaTransform(source, new Machine(await startLua(options.wasmUrl), options));
  // Asking for nothing runs the top-level code, so that its errors show before any data is loaded.
  transform.readGlobals([]);
  const settings: Settings = source.inputs
    ? { inputs: source.inputs, join: { mode: "nearest" } }
    : applySettings(transform, source.fileName);
  return { name: transform.name, ...settings, transform, free: () => transform.free() };
}

function readSources(text: string, fileName: string): ScriptSource[] {
  if (/\.xml$/i.test(fileName) || text.trimStart().startsWith("<")) return readSnippets(text, fileName);
  return [readPlainScript(text, fileName)];
}

/** Does the work of `loadScripts`. */
export async function load(text: string, fileName: string, options: ScriptOptions): Promise<Result<Script[]>> {
  try {
    const scripts: Script[] = [];
    for (const source of readSources(text.replace(/^\uFEFF/, ""), fileName)) scripts.push(await start(source, options));
    return ok(scripts);
  } catch (thrown) {
    if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
    throw thrown;
  }
}
