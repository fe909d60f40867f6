// Tells decimal marks from the marks between thousands.
import type { DecimalScanner } from "@pj/format-kit";

/** A decimal mark, or a mark between thousands. */
export type Mark = "." | ",";

const DECIMAL = /^[+-]?(?:\d+(?:([.,])\d*)?|([.,])\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const IP_ADDRESS = /^\d+(?:\.\d+){3}$/;

function isDoubtful({ decimals, value }: DecimalScanner): boolean {
  return decimals === 3 && Math.abs(value) >= 1 && Math.abs(value) < 1000;
}

/**
 * Undoes a typeset minus, narrow spaces, full-width digits and an accountant's negatives. Those need a fraction, and in
 * brackets a point, because `(1)` is more often a label and `(1,5)` a pair.
 */
function withAsciiSigns(cell: string): string {
  return cell
    .replace("\u2212", "-")
    .replace(/[\u00a0\u2009\u202f\uff0b-\uff19]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^\((\d+\.\d+)\)$|^(\d+[.,]\d+)-$/, "-$1$2");
}

const otherMark = (mark: string): Mark => (mark === "." ? "," : ".");

/**
 * How one column writes its numbers. Most cells speak for themselves, as `1,5` and `1,234.5` do. Only one such as
 * `1,234` depends on the others: in its column first, and then in the file.
 */
export class Notation {
  /** The decimal mark that is expected, as a byte. */
  point = 46;
  /** The decimal marks that cells have proved. */
  readonly proven: Set<Mark> = new Set();
  /** Set if `settle` had to guess: a cell that could be read either way. */
  guessedFor: string | undefined;
  #pointIsProven = false;
  #groupMark: Mark | undefined = ",";
  readonly #doubtful = new Map<Mark, string>();

  /** Takes note of a number that a scanner read with `point`. */
  seeScanned(scanner: DecimalScanner): void {
    if (!this.learnsFrom(scanner)) return;
    const mark = this.point === 46 ? "." : ",";
    this.#pointIsProven = !isDoubtful(scanner);
    if (this.#pointIsProven) this.proven.add(mark);
    else this.#doubtful.set(mark, scanner.value.toFixed(3).replace(".", mark));
  }

  /** Whether such a number would tell anything new. */
  learnsFrom(scanner: DecimalScanner): boolean {
    if (this.#pointIsProven || scanner.decimals < 0) return false;
    return !isDoubtful(scanner) || !this.#doubtful.has(this.point === 46 ? "." : ",");
  }

  /** Rewrites a decimal number as JavaScript spells it. Gives `undefined` for other text. */
  plain(cell: string): string | undefined {
    const text = withAsciiSigns(cell);
    const doubtful = DOUBTFUL.exec(text)?.[1] as Mark | undefined;
    if (doubtful) {
      if (!this.#doubtful.has(doubtful)) this.#doubtful.set(doubtful, text);
      return text.replace(doubtful, doubtful === this.#groupMark ? "" : ".");
    }
    const decimal = DECIMAL.exec(text);
    if (decimal) {
      const mark = (decimal[1] ?? decimal[2]) as Mark | undefined;
      if (mark) this.proven.add(mark);
      return text.replace(",", ".");
    }
    const grouped = IP_ADDRESS.test(text) ? null : GROUPED.exec(text);
    if (!grouped) return undefined;
    const [, whole = "", groupMark = "", point, fraction] = grouped;
    if (point) this.proven.add(point as Mark);
    else if (".,".includes(groupMark)) this.proven.add(otherMark(groupMark));
    return whole.replaceAll(groupMark, "") + (point ? `.${fraction}` : "");
  }

  /** Chooses the marks from all that was seen, and tells whether any cell was read otherwise. */
  settle(provenInFile: ReadonlySet<Mark>, delimiter: string): boolean {
    const proven = this.proven.size > 0 ? this.proven : provenInFile;
    const hasOnlyCommas = this.#doubtful.has(",") && (delimiter === ";" || !this.#doubtful.has("."));
    const [point = hasOnlyCommas && delimiter !== "," ? "," : "."] = proven;
    const before = this.#groupMark;
    // Where both marks are decimal marks, neither parts thousands.
    this.#groupMark = proven.size === 2 ? undefined : otherMark(point);
    this.point = point.charCodeAt(0);
    this.#pointIsProven = this.proven.has(point);
    const isSafe = proven.size > 0 || delimiter === ";" || point === ".";
    const guessed = isSafe ? this.#groupMark : ",";
    this.guessedFor = guessed && this.proven.size === 0 ? this.#doubtful.get(guessed) : undefined;
    return [...this.#doubtful.keys()].some((mark) => (mark === before) !== (mark === this.#groupMark));
  }
}
