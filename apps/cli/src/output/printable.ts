const CONTROL_CODES = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text from a file, with every code that could steer a terminal spelt out as in JSON. */
export function printable(text: string): string {
  return text.replace(CONTROL_CODES, (code) =>
    code === "\n" ? "\\n" : `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
