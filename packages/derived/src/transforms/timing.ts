// The transforms that look only at the times of samples.
import type { Timestamp, TransformDefinition } from "@pj/base";
import { fillIntervals, toNanoseconds } from "../times.js";
import { createScratch, defineBuiltIn, positive, saverOf } from "./define.js";

/** Seconds since the sample before. The first sample gives nothing. */
export const timeSincePrevious: TransformDefinition = defineBuiltIn({
  name: "time_since_previous",
  takesText: true,
  create() {
    const last: { time?: Timestamp } = { time: undefined };
    const scratch = createScratch();
    return {
      saveState: saverOf(last),
      run({ times }, output) {
        const seconds = scratch(times.length);
        const start = last.time === undefined ? 1 : 0;
        fillIntervals(seconds, times, last.time);
        last.time = times.at(-1);
        output.emitBatch({ times: times.subarray(start), columns: [seconds.subarray(start)] });
      },
    };
  },
});

/** How many samples so far, this one included, are less than a window older than this one. */
export const sampleCount: TransformDefinition = defineBuiltIn({
  name: "sample_count",
  takesText: true,
  parameters: [positive("window_seconds", 1)],
  create([windowSeconds]) {
    const windowNs = toNanoseconds(windowSeconds!);
    const scratch = createScratch();
    // Times are only ever appended to `log`, so a saved state can share it.
    let log = new BigInt64Array(0);
    let start = 0;
    let end = 0;
    return {
      saveState() {
        const window = log.subarray(start, end);
        // The restored log is full, so the next batch moves to a new one.
        return () => void ([log, start, end] = [window, 0, window.length]);
      },
      run({ times }, output) {
        if (end + times.length > log.length) {
          const grown = new BigInt64Array(2 * (end - start) + times.length);
          grown.set(log.subarray(start, end));
          [log, start, end] = [grown, 0, end - start];
        }
        log.set(times, end);
        const counts = scratch(times.length);
        for (let i = 0; i < times.length; i++, end++) {
          const cutoff = times[i]! - windowNs;
          while (start < end && log[start]! <= cutoff) start++;
          counts[i] = end + 1 - start;
        }
        if (log.length > 4 * (end - start)) [log, start, end] = [log.slice(start, end), 0, end - start];
        output.emitBatch({ times, columns: [counts] });
      },
    };
  },
});
