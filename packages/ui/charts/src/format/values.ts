// Numbers, values and names as the charts show them.
import type { PrimitiveType, Value } from "@pj/base";
import type { Reading, SeriesRef } from "@pj/client";

/** A number to a few significant digits. */
export function showNumber(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-4 || size >= 1e15) ? rounded.toExponential() : String(rounded);
}

/** A value with all the digits that its type has, and no more. */
export function showValue(value: Value, type: PrimitiveType): string {
  if (type !== "float32" || typeof value !== "number" || !Number.isFinite(value)) return String(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return String(Number(value.toPrecision(digits)));
}

/** A value for a narrow place: a fraction is cut short, and an integer never is. */
export function showBrief(value: Value): string {
  if (typeof value !== "number" || Number.isInteger(value)) return String(value);
  return showNumber(value, Math.max(6, Math.min(17, Math.ceil(Math.log10(Math.abs(value))) + 1)));
}

/** How much a value has grown, which is exact for integers. Text has no difference. */
export function showDifference(from: Reading | null | undefined, to: Reading | null | undefined): string | undefined {
  if (!from || !to || typeof from.value === "string" || typeof to.value === "string") return undefined;
  const change =
    typeof from.value === "bigint" && typeof to.value === "bigint"
      ? to.value - from.value
      : Number(to.value) - Number(from.value);
  return `${change > 0 ? "+" : ""}${showBrief(change)}`;
}

/** A whole number with commas and, if there is one, its noun: `1,024 rows`. */
export function showCount(count: number, noun?: string): string {
  // `toLocaleString` would cost more start-up time than the rest of a small command.
  const digits = String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
  return noun === undefined ? digits : `${digits} ${noun}${count === 1 ? "" : "s"}`;
}

/** A size in decimal units. */
export function showBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${showNumber(bytes / 1000 ** power, 3)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

/** A series' path. */
export function showSeries({ dataset, topic, field }: SeriesRef, withDataset: boolean): string {
  return `${withDataset ? `${dataset}:` : ""}${topic}/${field}`;
}
