import type { Warning } from "@pj/base";
import type { Derivation, Runtime } from "@pj/runtime";

/** Warns of derived series that came out empty where several runs are compared, which mostly lack a common time. */
export function emptyComparisons(runtime: Runtime, { names }: Derivation): Warning[] {
  const spans = runtime.datasets.flatMap(({ usualRange, displayOffsetNs }) =>
    usualRange ? [{ min: usualRange.min - displayOffsetNs, max: usualRange.max - displayOffsetNs }] : [],
  );
  const areApart = spans.some(({ max }) => spans.some(({ min }) => min > max));
  return (areApart ? runtime.datasets : [])
    .flatMap(({ topics }) => topics.filter(({ name, rowCount }) => rowCount === 0 && names.includes(name)))
    .map(({ name }) => ({
      code: "no-rows",
      message: `"${name}" is empty, and the datasets do not overlap in time; pass --align start or --offset`,
      count: 1,
    }));
}
