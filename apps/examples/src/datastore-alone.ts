// The engine with nothing else: write in bulk and by row, read for a plot, and keep a window.
import { unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";

const SECOND = 1_000_000_000n;

const engine = new DataEngine();
const [writer, reader] = [engine.createWriter(), engine.createReader()];
const battery = unwrap(writer.registerTopic(unwrap(engine.createDataset({ name: "flight" })), { name: "battery" }));
const volts = unwrap(writer.ensureColumn(battery, "volts", "float64"));

// A minute at 1 kHz, with one sample that sags.
const times = BigInt64Array.from({ length: 60_000 }, (_, i) => BigInt(i) * 1_000_000n);
const values = Float64Array.from(times, (_, i) => (i === 31_415 ? 9 : 16));
unwrap(writer.appendColumns(battery, times, [{ field: volts, values }]));

// A row may come late, and bring a new field.
const alarm = unwrap(writer.ensureColumn(battery, "alarm", "string"));
unwrap(writer.appendRow(battery, 31_415_000_001n, [alarm], ["undervoltage"]));
unwrap(engine.commitChunks(writer.flushAll()));

const series = unwrap(reader.series(volts));
const points = series.decimate({ min: 0n, max: 60n * SECOND }, 100).doubles;
console.log(`${series.size} samples, drawn with ${points.length} points, the lowest at ${Math.min(...points)} V`);
console.log(`alarm at 40 s: ${unwrap(reader.stringSeries(alarm)).sampleAtOrBeforeTime(40n * SECOND)?.value}`);

unwrap(engine.enforceRetention(10n * SECOND));
console.log(`${unwrap(reader.series(volts)).size} samples are left, and the snapshot still has ${series.size}`);
