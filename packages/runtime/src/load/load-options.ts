// Checks and picks out the options on how to read.
import { type DbcFile, type LoadOptions, PjError } from "@pj/base";

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new PjError("bad-argument", `\`${name}\` is "${value}"; pass one of ${choices.join(", ")}`);
}

function checkCount(name: string, value: number | undefined): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= 0))
    throw new PjError("bad-argument", `\`${name}\` is ${value}; pass a whole number, 0 or more`);
}

function checkTextEncoding(name: string | undefined): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    const examples = "utf-8, utf-16le, windows-1252, windows-1251, shift_jis, gbk or euc-kr";
    throw new PjError("bad-argument", `"${name}" is no text encoding; pass one such as ${examples}`);
  }
}

/** Throws for an option that no type has vouched for, and that a plugin would turn into wrong times or missing fields. */
export function checkLoadOptions(options: LoadOptions & { readonly workers?: number | undefined }): void {
  checkChoice("timeUnit", options.timeUnit, ["s", "ms", "us", "ns"]);
  checkChoice("arrayKeys", options.arrayKeys, ["auto", "off"]);
  if (options.arrayLimit !== Infinity) checkCount("arrayLimit", options.arrayLimit);
  checkTextEncoding(options.textEncoding);
  const { dbc = [] } = options;
  if (!Array.isArray(dbc) || !dbc.every((file?: Partial<DbcFile>) => file?.data instanceof Uint8Array))
    throw new PjError("bad-argument", "`dbc` must be a list of files, each with a name and its bytes as data");
  checkCount("workers", options.workers);
}

/** Only the options on how to read, which are plain data and so can cross to a worker. */
export function loadOptionsOf(options: LoadOptions): LoadOptions {
  const { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayLimit, arrayKeys, encoding } = options;
  const picked = { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayLimit, arrayKeys, encoding };
  const { textEncoding, dbc, splitBy } = options;
  return { ...picked, textEncoding, dbc, splitBy } satisfies Record<keyof LoadOptions, unknown>;
}
