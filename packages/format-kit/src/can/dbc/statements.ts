// Cuts a DBC file into its statements. Editors leave out semicolons and escapes, so it goes by the start of each line.

/** One statement, which may span lines. */
export interface Statement {
  readonly keyword: string;
  /** What follows the keyword. */
  text: string;
  readonly line: number;
}

const KEYWORD = /^\s*(VERSION|[A-Z][A-Z_]*_)(?!\w)/;

/** The statements of a file, in order. A line within a comment starts none, whatever it holds. */
export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let isInString = false;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const start: RegExpExecArray | null = isInString ? null : KEYWORD.exec(line);
    if (start) statements.push({ keyword: start[1]!, text: line.slice(start[0].length).trim(), line: index + 1 });
    else if (!isInString && line.trimStart().startsWith("//")) continue;
    else if (statements.length > 0) statements.at(-1)!.text += `\n${line}`;
    const togglesString = (line.replaceAll('\\"', "").split('"').length & 1) === 0;
    const isLineOnly: boolean = start?.[1] === "SG_" || start?.[1] === "BO_";
    isInString = isInString !== togglesString && !isLineOnly && !/" ?;$/.test(line.trimEnd());
  }
  return statements;
}
