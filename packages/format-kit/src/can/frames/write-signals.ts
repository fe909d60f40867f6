// Decodes the frames of one message into a column for each signal.
import { type BitView, type Column, isValid, LIMITS, type SourceView, unwrap, type ValueArray } from "@pj/base";
import { openTopic } from "../../topic-view.js";
import { uniqueNames } from "../../field-names.js";
import { warnOfBadText } from "../../text/to-utf8.js";
import { readBitField, scaled, textColumn, toDoubles, typeOfBitField, validityWhere } from "../../columns/index.js";
import { firstUnavailable } from "../dbc/j1939.js";
import { type Message, MOST_FRAME_BYTES, type Signal } from "../dbc/message.js";
import type { FrameBatch } from "./held-frames.js";

/** A signal's raw values in a batch, and which frames have it. */
interface RawSignal {
  readonly values: Exclude<ValueArray, string[]>;
  readonly validity: BitView | undefined;
}

const isScaled = ({ factor, offset }: Signal): boolean => factor !== 1 || offset !== 0;

/** Why a signal can never be read, if so. */
function faultOf(signal: Signal): string | undefined {
  if (signal.bits.bitCount > 64) return "it has more than 64 bits";
  if (signal.byteEnd > MOST_FRAME_BYTES) return "it lies past the end of any frame";
  for (let each = signal, depth = 0; each.multiplexed; each = each.multiplexed.by, depth++) {
    if (!each.multiplexed.by || each.multiplexed.by.bits.bitCount > 64) return "its message has no switch for it";
    if (depth === LIMITS.nesting) return "its switches depend on each other";
  }
  return undefined;
}

/** Reads the signals of one batch, and each switch only once. */
class BatchSignals {
  readonly #batch: FrameBatch;
  readonly #switches = new Map<Signal, RawSignal | undefined>();

  constructor(batch: FrameBatch) {
    this.#batch = batch;
  }

  /** Gives nothing if no frame has the signal. */
  read(signal: Signal): RawSignal | undefined {
    const { count, lengths, stride, shortest } = this.#batch;
    const { byteEnd, multiplexed } = signal;
    if (byteEnd > stride) return undefined;
    let validity = byteEnd <= shortest ? undefined : validityWhere(count, (row) => lengths[row]! >= byteEnd);
    if (multiplexed) {
      const by = multiplexed.by!;
      if (!this.#switches.has(by)) this.#switches.set(by, this.read(by));
      const chooser = this.#switches.get(by);
      if (!chooser) return undefined;
      const [choices, fits] = [toDoubles(chooser.values), validity];
      validity = validityWhere(
        count,
        (row) => isInRanges(choices[row]!, multiplexed.ranges) && isValid(chooser.validity, row) && isValid(fits, row),
      );
      if (validity?.bytes.every((byte) => byte === 0)) return undefined;
    }
    return { values: readBitField(this.#batch, signal.bits), validity };
  }
}

function isInRanges(value: number, ranges: readonly (readonly [number, number])[]): boolean {
  for (const range of ranges) if (value >= range[0] && value <= range[1]) return true;
  return false;
}

/** Creates the topic of a message, with a field for each signal and `SIGNAL.name` for each value table. */
export function openSignalTopic(view: SourceView, name: string, message: Message): (batch: FrameBatch) => void {
  const topic = openTopic(view, name);
  const signals = [...message.signals.values()].filter((signal) => {
    const fault = faultOf(signal);
    if (fault) view.warn("unsupported", `the signal "${name}/${signal.name}" is left out: ${fault}`);
    return !fault;
  });
  const texts = signals.flatMap(({ unit, valueNames }) => [unit, ...(valueNames?.values() ?? [])]);
  warnOfBadText(view, texts.filter((text) => text.includes("\uFFFD")).length);
  const paths = uniqueNames(
    signals.map((signal) => signal.name),
    view,
  );
  const bound = signals.map((signal, i) => ({
    signal,
    field: unwrap(
      topic.ensureField(paths[i]!, isScaled(signal) ? "float64" : typeOfBitField(signal.bits), signal.unit),
    ),
    nameField: signal.valueNames?.size ? unwrap(topic.ensureField(`${paths[i]}.name`, "string")) : undefined,
    unavailable: message.isJ1939 ? firstUnavailable(signal) : undefined,
  }));
  const neededBytes = signals.reduce(
    (most, { multiplexed, byteEnd }) => (multiplexed ? most : Math.max(most, byteEnd)),
    0,
  );

  return (batch) => {
    const { count, lengths, times } = batch;
    const reader = new BatchSignals(batch);
    const columns: Column[] = [];
    for (const { signal, field, nameField, unavailable } of bound) {
      const raw = reader.read(signal);
      if (!raw) continue;
      const doubles = unavailable !== undefined || nameField ? toDoubles(raw.values) : undefined;
      const validity =
        unavailable === undefined
          ? raw.validity
          : validityWhere(count, (row) => doubles![row]! < unavailable && isValid(raw.validity, row));
      const values = isScaled(signal) ? scaled(raw.values, signal.factor, signal.offset) : raw.values;
      columns.push({ field, values, validity });
      if (!nameField) continue;
      const nameOf = (row: number): string | undefined =>
        isValid(raw.validity, row) ? signal.valueNames!.get(doubles![row]!) : undefined;
      columns.push({ field: nameField, ...textColumn(count, nameOf) });
    }
    unwrap(topic.appendColumns(times, columns));
    const shortCount = batch.shortest < neededBytes ? lengths.filter((length) => length < neededBytes).length : 0;
    if (shortCount > 0)
      view.warn(
        "bad-cell",
        `frames of "${name}" are shorter than its signals need; those that they lack are null`,
        shortCount,
      );
  };
}
