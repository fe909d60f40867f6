// IDL is run through the C preprocessor before it is read (IDL 4.2, 7.3). This is the part of it that schemas use.

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'`;
const COMMENT_OR_STRING = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, "g");
const WORD_OR_STRING = new RegExp(String.raw`${STRING}|\w+`, "g");
const DIRECTIVE = /^\s*#\s*(\w*)\s*(.*)/;
const CONDITION = /^(!?)\s*(?:defined\b[\s(]*(\w+)[\s)]*|(\w+))$/;
/** Macros that double each other would otherwise grow without bound. */
const LONGEST_MACRO = 256;

type Macros = Map<string, string>;

const expand = (text: string, macros: Macros): string =>
  text.replaceAll(WORD_OR_STRING, (word) => macros.get(word) ?? word);

/** A guess at a condition could pick the wrong members, so one that is not understood is an error. */
function holds(directive: string, rest: string, macros: Macros): boolean {
  if (directive === "else") return true;
  if (directive.endsWith("def")) return macros.has(rest) !== directive.endsWith("ndef");
  const [, not, name, value] = CONDITION.exec(rest) ?? [];
  if (not === undefined) throw new Error(`the condition "#${directive} ${rest.slice(0, 80)}" cannot be evaluated`);
  return (name ? macros.has(name) : Boolean(parseInt(expand(value!, macros)))) === (not === "");
}

/** Applies conditions and plain macros. `#include` goes, as recorders append what it names, and so does `#pragma`. */
export function preprocess(text: string): string {
  const macros: Macros = new Map();
  /** For each open `#if`: whether its lines are kept now, may be in a later branch, or no longer can be. */
  const branches: ("kept" | "waiting" | "over")[] = [];
  const uncommented = text
    .replaceAll(/\\\r?\n/g, "")
    .replaceAll(COMMENT_OR_STRING, (found) => (found.startsWith("/") ? found.replaceAll(/[^\n]+/g, " ") : found));
  const lines = uncommented.split("\n").map((line) => {
    const isKept = (branches.at(-1) ?? "kept") === "kept";
    const [, directive, rest = ""] = DIRECTIVE.exec(line.trimEnd()) ?? [];
    if (directive === undefined) return isKept ? expand(line, macros) : "";
    const enter = (mayBeKept: boolean): unknown =>
      branches.push(!mayBeKept ? "over" : holds(directive, rest, macros) ? "kept" : "waiting");
    if (directive.startsWith("if")) enter(isKept);
    else if (directive.startsWith("el")) enter(branches.pop() === "waiting");
    else if (directive === "endif") branches.pop();
    else if (directive === "undef" && isKept) macros.delete(rest);
    else if (directive === "define" && isKept) {
      const name = /^\w*/.exec(rest)![0];
      const value = expand(rest.slice(name.length).trim(), macros);
      if (value.length > LONGEST_MACRO) throw new Error(`the macro ${name} passes ${LONGEST_MACRO} characters`);
      macros.set(name, value);
    }
    return "";
  });
  return lines.join("\n");
}
