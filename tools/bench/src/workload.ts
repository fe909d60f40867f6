/** What one workload measured, in its unit. */
export interface Measurement {
  readonly ours: number;
  /** The yardstick's cost or, for growth, the easy case's. Memory has none. */
  readonly yardstick?: number;
}

/** One row of the benchmark. It checks its own result, and throws if that is wrong. */
export interface Workload {
  readonly name: string;
  /** `speed` is yardstick ÷ ours, at least the target. `growth` (ours ÷ yardstick) and `size` are at most the target. */
  readonly kind: "speed" | "growth" | "size";
  /** Always a cost, such as `ns/row` or `B/row`. */
  readonly unit: string;
  readonly target: number;
  /** For one that takes minutes or gigabytes of disk: it runs only when `--only` names it. */
  readonly onlyWhenNamed?: boolean;
  measure(): Promise<Measurement>;
}

/** A line of the benchmark's output. */
export interface Report {
  readonly name: string;
  readonly unit: string;
  readonly ours: number;
  readonly yardstick: number | null;
  readonly figure: number;
  readonly target: number;
  readonly met: boolean;
}

/** Compares a measurement with its target. */
export function judge({ name, kind, unit, target }: Workload, { ours, yardstick }: Measurement): Report {
  const figure = { speed: (yardstick ?? NaN) / ours, growth: ours / (yardstick ?? NaN), size: ours }[kind];
  const met = kind === "speed" ? figure >= target : figure <= target;
  return { name, unit, ours, yardstick: yardstick ?? null, figure, target, met };
}
