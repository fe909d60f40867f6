// The bytes that give JSON its structure.

/** The byte `"`. */
export const QUOTE = 34;
/** The byte `,`. */
export const COMMA = 44;
/** The byte `[`. */
export const OPEN_ARRAY = 91;
/** The byte `]`. */
export const CLOSE_ARRAY = 93;
/** The byte `{`. */
export const OPEN_OBJECT = 123;
/** The byte `}`. */
export const CLOSE_OBJECT = 125;

/** Whether a byte is a line feed or a carriage return. */
export function isLineEnd(byte: number | undefined): boolean {
  return byte === 10 || byte === 13;
}
