import type { Join } from "../src/join.js";
import type { Row } from "./run-transform.js";

function valueAt(samples: Row[], time: bigint, { mode, maxGapNs = 2n ** 70n }: Join) {
  const before = samples.findLast(([at]) => at <= time && time - at <= maxGapNs);
  const nextTime = samples.find(([at]) => at > time && at - time <= maxGapNs)?.[0];
  const after = samples.findLast(([at]) => at === nextTime);
  if (before?.[0] === time || mode === "previous") return before?.[1];
  if (mode === "exact") return undefined;
  if (!before || !after) return mode === "nearest" ? (before ?? after)?.[1] : undefined;
  if (mode === "nearest") return after[0] - time < time - before[0] ? after[1] : before[1];
  return (
    Number(before[1]) +
    (Number(after[1]) - Number(before[1])) * (Number(time - before[0]) / Number(after[0] - before[0]))
  );
}

/** A join of sorted series from different topics, by its definition. */
export function slowJoin([lead, ...others]: Row[][], join: Join): Row[] {
  const rows =
    join.mode === "exact" && others.length > 0 ? lead!.filter(([time], i) => lead![i + 1]?.[0] !== time) : lead!;
  const joined = rows.map(([time, value]) => [time, value, ...others.map((samples) => valueAt(samples, time, join))]);
  return joined.filter((row) => !row.includes(undefined)) as Row[];
}

/** The join of an expression, by its definition: `leads` says which series give rows. */
export function slowUnion(series: Row[][], leads: boolean[]): Row[] {
  const times = new Set(series.flatMap((samples, i) => (leads[i] ? samples.map(([time]) => time) : [])));
  const rows = [...BigInt64Array.from(times).sort()].flatMap((time) => {
    const here = series.map((samples, i) => samples.filter(([at]) => leads[i] && at === time));
    return Array.from({ length: Math.max(...here.map(({ length }) => length)) }, (_, k) => [
      time,
      ...series.map((samples, i) => (here[i]![k] ?? samples.findLast(([at]) => at <= time))?.[1]),
    ]);
  });
  return rows.filter((row) => !row.includes(undefined)) as Row[];
}
