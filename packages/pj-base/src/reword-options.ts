// Our messages name a remedy in code terms. This puts it into the terms of a command line or a page.

/** An option in backticks, alone or with a value: `timeFormat`, `timeUnit: "ms"`, `rowTime: true`. */
const OPTION = /`([a-z]\w*)(?:: "([^`]*)"|: ([^`]+))?`/gi;

/**
 * Replaces each option that a message names with what `reword` gives for it, such as a flag or the label of a control.
 * The value comes without its quotes. An option for which `reword` gives nothing stays as it is.
 */
export function rewordOptions(
  message: string,
  reword: (option: string, value: string | undefined) => string | undefined,
): string {
  return message.replace(
    OPTION,
    (whole, option: string, quoted?: string, bare?: string) => reword(option, quoted ?? bare) ?? whole,
  );
}
