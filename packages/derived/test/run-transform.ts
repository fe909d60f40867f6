import type { Transform, TransformValue } from "@pj/base";

/** A time, then a value for each input or output. */
export type Row = [bigint, ...TransformValue[]];

/** Collects what a transform gives, as rows of a time and values. */
export function createCollector() {
  const rows: Row[] = [];
  const warnings: Record<string, number> = {};
  const output = {
    emit: (time, values) => void rows.push([time, ...Array.from<TransformValue>(values)]),
    emitBatch: ({ times, columns }) =>
      times.forEach((time, i) => rows.push([time, ...columns.map((column) => column[i])])),
    warn: (code, _, count = 1) => void (warnings[code] = (warnings[code] ?? 0) + count),
  };
  return { rows, warnings, output };
}

/** Runs a transform over rows of a time and values, one at a time. */
export function runRows(transform: Transform, rows: Row[]) {
  const collector = createCollector();
  for (const [time, ...values] of rows) transform.process(time, values, collector.output);
  return collector;
}

/** Runs a transform over one batch of doubles, and gives its first output's values. */
export function runBatch(
  transform: Transform,
  values: number[],
  times = values.map((_, i) => BigInt(i) * 1_000_000_000n),
): number[] {
  const { rows, output } = createCollector();
  transform.processBatch!(
    { times: BigInt64Array.from(times), columns: [Float64Array.from<TransformValue>(values)] },
    output,
  );
  return rows.map((row) => row[1] as number);
}
