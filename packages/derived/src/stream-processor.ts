// Lets a transform be written a sample at a time.
import type { PrimitiveType, Sample, Transform, TransformValue } from "@pj/base";

/** Turns one series into another, a sample at a time. It needs no engine. */
export interface StreamProcessor<In extends TransformValue = number, Out extends TransformValue = number> {
  /** float64, if absent. */
  readonly outputType?: PrimitiveType;
  /** Takes the next sample in time order, and gives any number of samples. */
  push(sample: Sample<In>): Iterable<Sample<Out>>;
  /** Forgets every sample seen so far. */
  reset(): void;
  /** As for a `Transform`: with this, a late row costs a short rewind in place of a replay. */
  saveState?(): () => void;
}

/** Makes a stream processor fit to be a node, with one output named `value`. */
export function fromStreamProcessor<In extends TransformValue, Out extends TransformValue>(
  processor: StreamProcessor<In, Out>,
): Transform {
  return {
    outputs: [{ path: "value", type: processor.outputType ?? "float64" }],
    reset: () => processor.reset(),
    saveState: processor.saveState?.bind(processor),
    process(time, values, output) {
      for (const sample of processor.push({ time, value: values[0] as In })) output.emit(sample.time, [sample.value]);
    },
  };
}
