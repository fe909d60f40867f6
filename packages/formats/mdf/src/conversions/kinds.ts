// The kinds of conversion, by their number in a CC block.
import { assertValid } from "@pj/format-kit";
import { type Conversion, physical, type Reference } from "./conversion.js";
import { compileFormula } from "./formula.js";

/** What a block gives a conversion. */
export interface Parameters {
  readonly values: readonly number[];
  /** The same values as the masks of a bit field. */
  readonly masks: readonly bigint[];
  readonly references: readonly Reference[];
  /** The names of the references that are conversions. */
  readonly names: readonly string[];
  /** The upper end of a range belongs to it only for integers. */
  readonly isInteger: boolean;
}

const textOf = (reference: Reference): string | undefined => (typeof reference === "string" ? reference : undefined);

function linear({ values: [offset, factor] }: Parameters): Conversion {
  assertValid(offset !== undefined && factor !== undefined, "a linear conversion lacks its numbers");
  return factor === 1 && offset === 0 ? {} : { linear: { factor, offset }, number: (raw) => raw * factor + offset };
}

function rational({ values }: Parameters): Conversion {
  assertValid(values.length >= 6, "a rational conversion lacks its numbers");
  const [a, b, c, d, e, f] = values as [number, number, number, number, number, number];
  return { number: (x) => (a * x * x + b * x + c) / (d * x * x + e * x + f) };
}

/** Pairs of a key and a value, by rising key. Outside them the nearest counts, and between them `between` decides. */
function table({ values }: Parameters, between: (share: number) => number): Conversion {
  const count = values.length >> 1;
  assertValid(count > 0, "a table is empty");
  return {
    number(raw) {
      if (raw <= values[0]!) return values[1];
      if (raw >= values[2 * count - 2]!) return values[2 * count - 1];
      let low = 0;
      for (let high = count - 1; high - low > 1;) {
        const middle = (low + high) >> 1;
        if (values[2 * middle]! <= raw) low = middle;
        else high = middle;
      }
      const share = between((raw - values[2 * low]!) / (values[2 * low + 2]! - values[2 * low]!));
      return share === 1
        ? values[2 * low + 3]
        : values[2 * low + 1]! + share * (values[2 * low + 3]! - values[2 * low + 1]!);
    },
  };
}

/** The first of `count` ranges that holds a value, or `count` for none. Each is `step` values, and starts with its ends. */
function findRange({ values, isInteger }: Parameters, step: number, count: number, raw: number): number {
  for (let i = 0; i < count; i++) {
    const [min, max] = [values[step * i]!, values[step * i + 1]!];
    if (raw === min || (raw > min && (raw < max || (isInteger && raw === max)))) return i;
  }
  return count;
}

function rangeToValue(parameters: Parameters): Conversion {
  const { values } = parameters;
  const count = Math.floor(values.length / 3);
  return { number: (raw) => values[Math.min(3 * findRange(parameters, 3, count, raw) + 2, 3 * count)] };
}

/** For a table of texts, some of which may be conversions. Where one of those scales, a value with a text has no number. */
function toText(references: readonly Reference[], indexOf: (raw: number) => number): Conversion {
  const isScaled = references.some((reference) => typeof reference === "object" && reference.number);
  const hasNames = references.some((reference) => (typeof reference === "object" ? reference.name : reference));
  const number: Conversion["number"] = (raw) => {
    const found = references[indexOf(raw)];
    return typeof found !== "object" ? undefined : found.number ? found.number(raw) : raw;
  };
  const name: Conversion["name"] = (raw) => {
    const found = references[indexOf(raw)];
    return typeof found === "object" ? found.name?.(raw) : found || undefined;
  };
  const unit = references.find(
    (reference): reference is Conversion => typeof reference === "object" && !!reference.unit,
  )?.unit;
  return { number: isScaled ? number : undefined, name: hasNames ? name : undefined, unit: unit ?? "" };
}

function valueToText({ values, references }: Parameters): Conversion {
  const indexes = new Map(values.map((value, i) => [value, i]));
  return toText(references, (raw) => indexes.get(raw) ?? values.length);
}

function rangeToText(parameters: Parameters): Conversion {
  return toText(parameters.references, (raw) => findRange(parameters, 2, parameters.values.length >> 1, raw));
}

function textToValue({ values, references }: Parameters): Conversion {
  const known = new Map(references.map((key, i) => [textOf(key), values[i]]));
  return { numberOfText: (raw) => known.get(raw) ?? values[references.length] ?? NaN };
}

/** Pairs of a text and its translation, and then a default. Where either is missing, a text stays as it is. */
function textToText({ references }: Parameters): Conversion {
  const texts = references.map(textOf);
  const pairs = Array.from(
    { length: texts.length >> 1 },
    (_, i) => [texts[2 * i], texts[2 * i + 1] ?? texts[2 * i]] as const,
  );
  const known = new Map(pairs);
  return { textOfText: (raw) => known.get(raw) ?? texts[2 * pairs.length] ?? raw };
}

function bitsToText({ masks, references, names }: Parameters): Conversion {
  const partOf = (raw: bigint, i: number): string => {
    const [conversion, masked] = [references[i], Number(raw & masks[i]!)];
    if (typeof conversion !== "object") return "";
    const text = conversion.name ? conversion.name(masked) : String(physical(conversion, masked));
    return text && names[i] ? `${names[i]}=${text}` : (text ?? "");
  };
  const name = (raw: number): string | undefined =>
    Number.isInteger(raw)
      ? masks
          .map((_, i) => partOf(BigInt(raw), i))
          .filter(Boolean)
          .join("|") || undefined
      : undefined;
  return { name };
}

/** Each throws `corrupt` if its parameters do not fit it. */
export const KINDS: readonly ((parameters: Parameters) => Conversion)[] = [
  () => ({}),
  linear,
  rational,
  ({ references }) => ({ number: compileFormula(textOf(references[0]) ?? "") }),
  (parameters) => table(parameters, (share) => share),
  (parameters) => table(parameters, (share) => (share > 0.5 ? 1 : 0)),
  rangeToValue,
  valueToText,
  rangeToText,
  textToValue,
  textToText,
  bitsToText,
];
