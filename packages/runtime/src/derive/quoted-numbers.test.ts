import { unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Stores } from "../stores.js";
import { QuotedNumbers } from "./quoted-numbers.js";

const steps = fc.array(
  fc.record({
    rows: fc.array(fc.tuple(fc.bigInt(0n, 40n), fc.constantFrom("1", "-2.5", "3e2", "", "n/a")), { maxLength: 5 }),
    next: fc.oneof(fc.constantFrom("read", "read", "wait", "clear"), fc.bigInt(0n, 30n)),
  }),
  { maxLength: 12, size: "max" },
);

test("the numbers of a text field follow it through late rows, eviction and clearing", () => {
  const property = fc.property(steps, (history) => {
    const stores = new Stores();
    const [{ engine, reader }, numbers] = [stores, new QuotedNumbers(stores)];
    const writer = engine.createWriter();
    const topic = unwrap(engine.createTopic(unwrap(engine.createDataset({ name: "run" })), { name: "t" }));
    unwrap(writer.ensureColumn(topic, "other", "int8"));
    const field = unwrap(writer.ensureColumn(topic, "v", "string"));
    for (const { rows, next } of history) {
      for (const [time, text] of rows) unwrap(writer.appendRow(topic, time, [field], [text]));
      unwrap(engine.commitChunks(writer.flushAll()));
      if (next === "clear") unwrap(engine.clearTopic(topic));
      else if (typeof next === "bigint") unwrap(engine.evictBefore(next));
      if (next === "wait") continue;
      const parsed = [...unwrap(reader.stringSeries(field)).samples()].map(({ time, value }) => [
        time,
        parseFloat(value),
      ]);
      const got = [...(numbers.seriesOf(field)?.samples() ?? [])].map(({ time, value }) => [time, value]);
      expect(got).toEqual(parsed.filter(([, value]) => !Number.isNaN(value)));
    }
  });
  fc.assert(property);
});
