// How the raw value of a channel becomes a physical one.

/** With none of its functions, a conversion leaves values as they are. */
export interface Conversion {
  readonly unit?: string;
  /** Set if `number` is `raw * factor + offset`, which whole columns take faster. */
  readonly linear?: { readonly factor: number; readonly offset: number };
  /** Gives nothing for a raw value that stands for a text and no quantity. */
  readonly number?: ((raw: number) => number | undefined) | undefined;
  /** The text that a raw value stands for, if any. */
  readonly name?: ((raw: number) => string | undefined) | undefined;
  /** These two are for channels whose raw values are text. */
  readonly numberOfText?: (raw: string) => number;
  readonly textOfText?: (raw: string) => string;
}

/** What a conversion's block links to: a text, another conversion, or nothing. */
export type Reference = string | Conversion | undefined;

/** The physical value of a raw one, or NaN if it has none. */
export function physical(conversion: Conversion | undefined, raw: number): number {
  return conversion?.number ? (conversion.number(raw) ?? NaN) : raw;
}
