import {
  ALL_TIME,
  createBits,
  createValueArray,
  is64BitInteger,
  PRIMITIVE_TYPES,
  type PrimitiveType,
  unwrap,
  type Value,
} from "@pj/base";
import { BenchTopic } from "./bench-topic.js";
import { makeTimes, seededRandom } from "./signals.js";

const ROWS = 12_000;

/** Each stretch of rows has another shape, so that every encoding comes up. */
function numberAt(row: number, random: () => number): number {
  const shapes = [
    7,
    Math.floor(row / 100),
    row % 120,
    Math.round(random() * 1e4) / 100,
    90 + random(),
    100 * random() ** 9,
  ];
  return shapes[Math.floor(row / 2000)]!;
}

function asValue(type: PrimitiveType, number: number): Value {
  if (type === "string") return `state ${Math.floor(number)}`;
  if (type === "bool") return number % 2 < 1;
  if (is64BitInteger(type)) return BigInt(Math.floor(number));
  return type.startsWith("float") ? number : Math.floor(number);
}

/**
 * Writes and reads every type in every way, with nulls and late rows. A real process has, so no figure should rest on a
 * compiler that has seen nothing but float64.
 */
export function handleEveryType(): void {
  const random = seededRandom();
  const stored = new BenchTopic(PRIMITIVE_TYPES.map((type) => ({ path: type, type })));
  const { view, topic, fields, reader } = stored;
  const paths = fields.map(({ path }) => path);
  const times = makeTimes(ROWS);
  const arrays = PRIMITIVE_TYPES.map((type) => createValueArray(type, ROWS));
  for (const [row, time] of times.entries()) {
    const values = PRIMITIVE_TYPES.map((type) => (random() < 0.001 ? null : asValue(type, numberAt(row, random))));
    for (const [i, value] of values.entries())
      if (value !== null) arrays[i]![row] = typeof value === "boolean" ? Number(value) : value;
    unwrap(
      row % 2 === 0
        ? view.appendBoundRecord(topic, time, fields, values)
        : view.appendRecord(topic, time, paths, values),
    );
  }
  const validity = createBits(ROWS);
  validity.bytes.fill(0b0111_1111);
  unwrap(
    view.appendColumns(
      topic,
      times,
      fields.map((field, i) => ({ field, values: arrays[i]!, validity })),
    ),
  );
  stored.write(makeTimes(ROWS, ROWS), arrays, 5000);

  for (const field of fields.filter(({ type }) => type !== "string")) {
    const series = unwrap(reader.series(field));
    series.decimate(series.bounds(ALL_TIME)!.time, 200);
    series.forEachDoubles((doubles) => doubles.length);
    series.samples().forEach((sample) => sample.double);
    for (let row = 0; row < ROWS; row += 50) {
      series.sampleAt(row);
      series.bounds({ min: times[row]!, max: ALL_TIME.max });
      unwrap(reader.latestAt(topic, times[row]!))?.getDouble(field);
    }
  }
  unwrap(reader.stringSeries(fields.at(-1)!)).changes();
}
