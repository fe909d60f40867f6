import type { Warning } from "@pj/base";
import type { Derivation, Runtime } from "@pj/runtime";
import { storedRange } from "@pj/runtime/internal/display-time";
import { showTime } from "../output/human.js";
import type { Session } from "./session.js";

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

/** Warns if `--from` and `--to` leave nothing. The usual cause is `10s` for `+10s`, as few logs start at 0. */
export function emptyRange({ runtime, series, range }: Session): Warning[] {
  const whole = runtime.usualDisplayRange();
  if (!range || !whole || series.length === 0) return [];
  const hasSamples = series.some((info) => {
    const { start, end } = runtime.seriesOf(info).spanOf(storedRange(info, range));
    return end > start;
  });
  if (hasSamples) return [];
  const span = `the data runs from ${showTime(whole.min)} to ${showTime(whole.max)}`;
  const message = `no sample lies between --from and --to; ${span}, and +10s counts from its start`;
  return [{ code: "no-rows", message, count: 1 }];
}
