// Reads a plain Lua file: one that defines `calc`, or its settings and then only the body of that.
import type { ScriptSource } from "./script.js";

const MOST_NAMED_INPUTS = 16;
const PARAMETERS = ["time", "value", ...Array.from({ length: MOST_NAMED_INPUTS - 1 }, (_, i) => `v${i + 1}`)];

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const COMMENT = String.raw`--\[\[[^]*?\]\]|--[^\n]*`;
const SETTING = String.raw`inputs\s*=\s*\{(?:${STRING}|[^"'}])*\}|(?:name|join|max_gap|output_type)\s*=\s*(?:${STRING}|[\d.e+-]+)`;
const HEAD = new RegExp(String.raw`^(?:[\s;]|${COMMENT}|${SETTING})*`);

/** The head of `calc` shares a line with what was written, so that Lua's line numbers are the file's. */
function withCalc(text: string): string {
  const words = text.replaceAll(new RegExp(`${STRING}|${COMMENT}`, "g"), "");
  // A function of another name is more likely a misspelt `calc` than a part of its body.
  if (/\bcalc\b|^function\b/m.test(words) || !/\breturn\b/.test(words)) return text;
  const [head] = HEAD.exec(text)!;
  return `${head} function calc(${PARAMETERS.join(", ")}) ${text.slice(head.length)}\nend`;
}

/** The script in a file that is not XML. It is named after the file, unless it names itself. */
export function readPlainScript(text: string, fileName: string): ScriptSource {
  const name = fileName.replace(/^.*[/\\]|\.[^./\\]*$/g, "");
  const lineCount = text.trimEnd().split("\n").length;
  const code = withCalc(text.replace(/^#!.*/, ""));
  return { name, fileName, chunks: [{ name: "script", code, firstLine: 1, lineCount }] };
}
