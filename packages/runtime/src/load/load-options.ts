import { type LoadOptions, PjError } from "@pj/base";

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new PjError("bad-argument", `${name} is "${value}"; pass one of ${choices.join(", ")}`);
}

function checkCount(name: string, value: number | undefined): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= 0))
    throw new PjError("bad-argument", `${name} is ${value}; pass a whole number, 0 or more`);
}

/** Throws for an option that no type has vouched for, and that a plugin would turn into wrong times or missing fields. */
export function checkLoadOptions(options: LoadOptions & { readonly workers?: number | undefined }): void {
  checkChoice("timeUnit", options.timeUnit, ["s", "ms", "us", "ns"]);
  checkChoice("arrayKeys", options.arrayKeys, ["auto", "off"]);
  if (options.arrayLimit !== Infinity) checkCount("arrayLimit", options.arrayLimit);
  checkCount("workers", options.workers);
}

/** Only the options on how to read, which are plain data and so can cross to a worker. */
export function loadOptionsOf(options: LoadOptions): LoadOptions {
  const { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayLimit, arrayKeys, encoding } = options;
  const picked = { timeColumn, timeUnit, timeFormat, timeZone, rowTime, timeField, arrayLimit, arrayKeys, encoding };
  return picked satisfies Record<keyof LoadOptions, unknown>;
}
