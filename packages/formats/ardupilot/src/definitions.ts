// What a log says of its own messages, in FMT, FMTU, UNIT and MULT.
import type { Result } from "@pj/base";
import { FMT_BYTES, FMT_TYPE, HEADER_BYTES, type MessageFormat, parseFormat, valuesOf } from "./message-format.js";

/** These describe the other messages, and give no topic. */
export const DEFINING_MESSAGES: readonly string[] = ["FMTU", "UNIT", "MULT"];

const PREFIXES = new Map([
  [0, ""],
  [1, ""],
  [1e-1, "d"],
  [1e-2, "c"],
  [1e-3, "m"],
  [1e-6, "µ"],
  [1e-9, "n"],
]);

/** The formats and units of a log, as far as it has been read. */
export class Definitions {
  /** The length of each type's messages, or 0 if it has not been defined. */
  readonly lengths: Uint8Array = new Uint8Array(256);
  readonly formats: (MessageFormat | undefined)[] = Array.from({ length: 256 });
  /** A format that is given again is the same object, and so keeps its units. */
  readonly #parsed = new Map<string, Result<MessageFormat>>();
  readonly #units = new Map<number, string>();
  readonly #multipliers = new Map<number, number>();

  constructor() {
    this.rewind();
  }

  /** Forgets which type stands for which format, for reading the log again from its start. */
  rewind(): void {
    this.formats.fill(undefined);
    this.lengths.fill(0)[FMT_TYPE] = FMT_BYTES;
  }

  /** Takes a FMT message. The messages of a format that is of no use can still be stepped over. */
  define(message: Uint8Array): Result<MessageFormat> {
    const [type, bytes] = [message[3]!, message[4]!];
    const key = String.fromCharCode(...message);
    const parsed = this.#parsed.get(key) ?? parseFormat(message);
    this.#parsed.set(key, parsed);
    if (type === FMT_TYPE) return parsed;
    this.lengths[type] = bytes < HEADER_BYTES ? 0 : bytes;
    this.formats[type] = parsed.ok ? parsed.value : undefined;
    return parsed;
  }

  /** Takes one of the `DEFINING_MESSAGES`. */
  describe(message: Uint8Array, format: MessageFormat): void {
    const { Id, Label = "", Mult, FmtType, UnitIds = "", MultIds = "" } = valuesOf(message, format);
    const described = this.formats[Number(FmtType)];
    if (format.name === "UNIT") this.#units.set(Number(Id), String(Label));
    // The firmware's table has passed through float32.
    else if (format.name === "MULT") this.#multipliers.set(Number(Id), Number(Number(Mult).toPrecision(6)));
    else if (described) [described.unitIds, described.multiplierIds] = [String(UnitIds), String(MultIds)];
  }

  /** The unit of a member. A multiplier is not applied to the values, and so becomes a part of it, as in `cm`. */
  unitOf({ members, unitIds, multiplierIds }: MessageFormat, index: number): string | undefined {
    const unit = this.#units.get(unitIds.charCodeAt(index));
    if (!unit || "#?".includes(unitIds[index]!)) return undefined;
    const multiplier = members[index]!.divisor ? 1 : (this.#multipliers.get(multiplierIds.charCodeAt(index)) ?? 1);
    return (PREFIXES.get(multiplier) ?? `${multiplier} `) + unit;
  }
}
