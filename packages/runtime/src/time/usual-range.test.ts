import { expect, test } from "vitest";
import { ramp, runtimeWith } from "../../test/generated.js";

const steady = Array.from({ length: 200 }, (_, i) => 1_000_000 + i);

test.each([
  ["steady rows", { a: ramp(steady) }, [1_000_000n, 1_000_199n], undefined],
  ["a wild stamp on each side", { a: ramp([0, ...steady, 9e9]) }, [1_000_000n, 1_000_199n], 2],
  ["a topic stamped only 0", { a: ramp(steady), b: ramp(steady.map(() => 0)) }, [1_000_000n, 1_000_199n], undefined],
  ["two long parts", { a: ramp([...steady, ...steady.map((time) => time * 9)]) }, [1_000_000n, 9_001_791n], undefined],
  ["a few uneven rows", { a: ramp([0, 1, 2, 100]) }, [0n, 100n], undefined],
  ["one row at 0", { a: ramp([0]) }, [0n, 0n], undefined],
])("the usual range of %s", async (_, topics, [min, max], outliers) => {
  const [dataset] = (await runtimeWith({ run: topics })).datasets;
  expect(dataset.usualRange).toEqual({ min, max });
  expect(dataset.warnings.find(({ code }) => code === "time-outlier")?.count).toBe(outliers);
  expect(dataset.topics[0].rowCount).toBe(topics.a.length);
});

test("a derived series that moves its times does not move the start", async () => {
  const runtime = await runtimeWith({ run: { a: ramp(steady) } });
  await runtime.derive(["early = scale({x}, 1, 0, -1)"]);
  expect(runtime.usualDisplayRange().min).toBe(1_000_000n);
});
