// Finds the part of a definition that an error's message points at.
import type { DerivedSpec } from "@pj/client";

/** The stretch of a source that an error is about: the line, character or quoted name that its message gives. */
export function locateError(
  { source }: Pick<DerivedSpec, "source">,
  message: string,
): { start: number; end: number } | undefined {
  const line = /\bline (\d+)|\.lua:(\d+)/.exec(message);
  if (line) {
    const lines = source.split("\n");
    const index = Math.max(0, Math.min(source.trimEnd().split("\n").length, Number(line[1] ?? line[2])) - 1);
    const start = lines.slice(0, index).reduce((sum, { length }) => sum + length + 1, 0);
    return { start, end: start + lines[index]!.length };
  }
  const character = /at character (\d+)/.exec(message);
  if (character) {
    const start = Math.max(0, Math.min(source.trimEnd().length - 1, Number(character[1])));
    return { start, end: start + 1 };
  }
  const quoted = /"([^"]+)"/.exec(message.replace(/^in "[^"]*": /, ""))?.[1];
  if (!quoted) return undefined;
  const opening = ["{}", '""'].map(([open, close]) => source.indexOf(open + quoted + close)).find((at) => at >= 0);
  const start = opening === undefined ? source.indexOf(quoted) : opening + 1;
  return start < 0 ? undefined : { start, end: start + quoted.length };
}
