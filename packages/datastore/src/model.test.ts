import { deepStrictEqual as same } from "node:assert";
import { createBits, createValueArray, MAX_TIMESTAMP, MIN_TIMESTAMP, PRIMITIVE_TYPES, setBit, unwrap } from "@pj/base";
import fc from "fast-check";
import { test } from "vitest";
import { snapshotCheck } from "../test/expect-reads.js";
import { setUp } from "../test/setup.js";
import { dice, valuesOf } from "../test/values.js";

const byTime = (a, b) => (a.time < b.time ? -1 : a.time > b.time ? 1 : 0);

/** One engine, beside the plain sorted array that it must agree with. */
class Twin {
  rows = [];
  pending = [];
  floor = MIN_TIMESTAMP;
  rowsBelowFloor = 0;

  constructor(maxChunkRows) {
    Object.assign(this, setUp({}, { maxChunkRows }), { rows: [] });
  }

  accept(rows) {
    const kept = rows.filter(({ time }) => time >= this.floor);
    this.rowsBelowFloor += rows.length - kept.length;
    this.rows = [...this.rows, ...kept].sort(byTime);
    return kept.map(({ time }) => time);
  }

  evict(cutoff) {
    if (cutoff > this.floor) this.floor = cutoff;
    this.rows = this.rows.filter(({ time }) => time >= this.floor);
  }
}

/** Drives two engines with the same topic. Rows come from a seed, as fast-check is slow to make so many. */
class Run {
  fields = [];
  clock = 0;
  checks = [];

  constructor({ maxChunkRows, origin, tickNs }) {
    this.twins = [new Twin(maxChunkRows), new Twin(maxChunkRows + 3)];
    this.timeAt = (tick) => {
      const time = origin + BigInt(tick) * tickNs;
      return time > MAX_TIMESTAMP ? MAX_TIMESTAMP : time < MIN_TIMESTAMP ? MIN_TIMESTAMP : time;
    };
  }

  at(percent) {
    return this.timeAt(Math.round((this.clock * percent) / 100));
  }

  makeRows({ count, seed, latePercent }) {
    const roll = dice(seed);
    const habits = this.fields.map(() => ({
      nulls: [0, 0, 30, 97, 100][roll(5)],
      changes: [2, 30, 100][roll(3)],
      place: roll(99),
    }));
    return Array.from({ length: count }, () => {
      this.clock += roll(3);
      const values = new Map();
      for (const [i, { id, pool }] of this.fields.entries()) {
        if (roll(100) < habits[i].changes) habits[i].place = roll(pool.length);
        if (roll(100) >= habits[i].nulls) values.set(id, pool[habits[i].place % pool.length]);
      }
      return { time: this.timeAt(this.clock - (roll(100) < latePercent ? roll(this.clock + 9) : 0)), values };
    });
  }

  addField(_twin, { type, pool }) {
    const [field] = this.twins.map(({ writer, topic }) =>
      unwrap(writer.ensureColumn(topic, `f${this.fields.length}`, type)),
    );
    this.fields.push({ ...field, pool });
  }

  appendRows({ writer, topic, pending }, step) {
    for (const row of this.makeRows(step)) {
      const values = this.fields.map(({ id }) => row.values.get(id) ?? null);
      if (step.seed % 2 === 0) unwrap(writer.appendRow(topic, row.time, this.fields, values));
      else {
        unwrap(writer.beginRow(topic, row.time));
        for (const [i, field] of this.fields.entries()) if (values[i] !== null) unwrap(writer.set(field, values[i]));
        unwrap(writer.finishRow(topic));
      }
      pending.push(row);
    }
  }

  appendColumns({ writer, topic, pending }, step) {
    const rows = this.makeRows(step);
    const columns = this.fields.map((field) => {
      const values = createValueArray(field.type, rows.length);
      const validity = { ...createBits(rows.length + 3), bitOffset: 3 };
      for (const [i, row] of rows.entries()) {
        values[i] = row.values.get(field.id) ?? field.pool[0];
        if (row.values.has(field.id)) setBit(validity, i);
      }
      return { field, values, validity: rows.every((row) => row.values.has(field.id)) ? undefined : validity };
    });
    unwrap(
      writer.appendColumns(
        topic,
        BigInt64Array.from(rows, ({ time }) => time),
        columns,
      ),
    );
    pending.push(...rows);
  }

  /** A live topic's few rows at a time, which stay in its log. */
  trickle(twin, step) {
    for (let i = 0; i < step.commits; i++) {
      this[i % 2 === 0 ? "appendRows" : "appendColumns"](twin, { ...step, seed: step.seed + i });
      this.commit(twin);
    }
  }

  refuseRow({ writer, topic }) {
    const values = this.fields.map(({ pool }, i) => (i === this.fields.length - 1 ? {} : pool[0]));
    same(writer.appendRow(topic, this.at(100), this.fields, values).ok, false);
  }

  commit(twin) {
    const { revision } = unwrap(twin.reader.getMetadata(twin.topic));
    twin.commit();
    const times = twin.accept(twin.pending.splice(0));
    const earliest = times.length > 0 ? times.reduce((a, b) => (a < b ? a : b)) : undefined;
    same(unwrap(twin.engine.changesSince(twin.topic, revision)).earliestTime, earliest);
  }

  replaceFrom(twin, { percent }) {
    unwrap(twin.engine.replaceFrom(twin.topic, this.at(percent), twin.writer.flush(twin.topic)));
    twin.rows = twin.rows.filter(({ time }) => time < this.at(percent));
    twin.accept(twin.pending.splice(0));
  }

  evictBefore(twin, { percent }) {
    unwrap(twin.engine.evictBefore(this.at(percent / 2)));
    twin.evict(this.at(percent / 2));
  }

  enforceRetention(twin, { percent }) {
    const windowNs = this.at(Math.abs(percent)) - this.at(0);
    unwrap(twin.engine.enforceRetention(windowNs));
    if (twin.rows.length > 0) twin.evict(twin.rows.at(-1).time - windowNs);
  }

  seal({ engine, dataset }) {
    unwrap(engine.sealDataset(dataset));
  }

  flushTo(twin) {
    const other = this.twins.find((candidate) => candidate !== twin);
    if (unwrap(twin.engine.flushTo(other.engine)).length === 0) return same(twin.rows, []);
    other.accept(twin.rows);
    other.rowsBelowFloor += twin.rowsBelowFloor;
    Object.assign(twin, { rows: [], rowsBelowFloor: 0 });
  }

  read({ reader, topic, rows, rowsBelowFloor }, { percent, width, buckets }) {
    same(unwrap(reader.getMetadata(topic)).rowsBelowFloor, rowsBelowFloor);
    this.checks.push(
      snapshotCheck(reader, topic, rows, { min: this.at(percent), max: this.at(percent + width) }, buckets),
    );
  }
}

const step = (action, parts = {}) =>
  fc.record({ action: fc.constant(action), twin: fc.constantFrom(0, 0, 0, 1), ...parts });
const percent = fc.integer({ min: -5, max: 105 });
const rowParts = { count: fc.oneof(fc.nat(8), fc.nat(400)), seed: fc.nat(), latePercent: fc.constantFrom(0, 0, 2, 40) };
const fieldOf = (type) =>
  step("addField", {
    type: fc.constant(type),
    pool: fc.array(valuesOf[type], { minLength: 1, maxLength: 60, size: "max" }),
  });
const newField = fc.oneof(...PRIMITIVE_TYPES.map(fieldOf));
const anyStep = fc.oneof(
  { weight: 5, arbitrary: step("appendRows", rowParts) },
  { weight: 5, arbitrary: step("appendColumns", rowParts) },
  { weight: 7, arbitrary: step("commit") },
  { weight: 2, arbitrary: step("read", { percent, width: percent, buckets: fc.constantFrom(1, 2, 7, 40, 1e9) }) },
  { weight: 3, arbitrary: step("trickle", { ...rowParts, count: fc.nat(5), commits: fc.nat(30) }) },
  newField,
  step("refuseRow"),
  step("replaceFrom", { percent }),
  step("evictBefore", { percent }),
  step("enforceRetention", { percent }),
  step("seal"),
  step("flushTo"),
);
const settings = fc.record({
  maxChunkRows: fc.constantFrom(1, 3, 16, 100, 300, 1024),
  origin: fc.constantFrom(0n, -500n, 1_700_000_000_000_000_000n, 2n ** 32n - 100n, MIN_TIMESTAMP, MAX_TIMESTAMP - 900n),
  tickNs: fc.constantFrom(1n, 1n, 1000n, 999_983n, 2n ** 52n),
});

test("any mix of writes, commits, evictions, replacements and flushes reads like a sorted array, even much later", () => {
  const steps = fc.array(anyStep, { minLength: 5, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(
      settings,
      fc.array(fc.oneof(newField, fieldOf("float64")), { minLength: 1, maxLength: 3 }),
      steps,
      (chosen, first, rest) => {
        const run = new Run(chosen);
        for (const next of [...first, ...rest]) run[next.action](run.twins[next.twin], next);
        for (const twin of run.twins) {
          run.commit(twin);
          run.read(twin, { percent: -100, width: 300, buckets: 11 });
        }
        for (const expectReads of run.checks) expectReads();
      },
    ),
  );
});
