// Fetches the part of some lazily loaded recordings that a selection shows.
import { PjError } from "@pj/base";
import { type FetchOptions, type GlobFilter, type Runtime, SelectedData, type SelectOptions } from "@pj/runtime";

/** Whether a path needs more than a range: to be found at all, or to tell whether its text spells numbers. */
function needsAllTime(runtime: Runtime, path: string): boolean {
  try {
    return runtime.resolve(path).some(({ field }) => field.type === "string");
  } catch (thrown) {
    if (thrown instanceof PjError) return thrown.code === "unknown-series";
    throw thrown;
  }
}

/** Reads the selected series and topics, and of those only the selected range. See `FetchOptions.unlessLarge`. */
export async function fetchSelected(
  runtime: Runtime,
  { series = [], topics, from, to, timeZone, start }: SelectOptions & { readonly topics: GlobFilter | undefined },
  watch: Pick<FetchOptions, "signal" | "onProgress">,
  unlessLarge: boolean,
): Promise<void> {
  const { range } = new SelectedData(runtime, { from, to, timeZone, start });
  const whole = series.filter((path) => needsAllTime(runtime, path));
  await runtime.fetch(whole, watch);
  await runtime.fetch(series, {
    ...watch,
    range,
    unlessLarge,
    topics: (name) => topics?.matches(name) ?? series.length === 0,
  });
}
