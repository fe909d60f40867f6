// The transforms whose every output needs only its own sample.
import { is64BitInteger, type TransformDefinition } from "@pj/base";
import { toDoubles } from "../samples.js";
import { shiftTimes, toNanoseconds } from "../times.js";
import { createScratch, defineBuiltIn, finite, type Kernel } from "./define.js";

/** `value * factor + offset`, moved in time. */
export const scale: TransformDefinition = defineBuiltIn({
  name: "scale",
  parameters: [finite("factor", 1), finite("offset", 0), finite("time_offset", 0)],
  create([factor, offset, timeOffset]) {
    const scratch = createScratch();
    const shiftNs = toNanoseconds(timeOffset!);
    return {
      movesTime: shiftNs !== 0n,
      run({ times, columns }, output) {
        const values = toDoubles(columns[0]!, output);
        const scaled = scratch(values.length);
        for (let i = 0; i < values.length; i++) scaled[i] = values[i]! * factor! + offset!;
        output.emitBatch({ times: shiftTimes(times, shiftNs), columns: [scaled] });
      },
    };
  },
});

const exactAbs: Kernel = {
  outputs: [{ path: "value", type: "uint64" }],
  run({ times, columns }, output) {
    const values = BigUint64Array.from(columns[0] as BigInt64Array, (value) => (value < 0n ? -value : value));
    output.emitBatch({ times, columns: [values] });
  },
};

const doubleAbs: Kernel = {
  run({ times, columns }, output) {
    output.emitBatch({ times, columns: [toDoubles(columns[0]!, output).map(Math.abs)] });
  },
};

/** The magnitude, which is exact for 64-bit integers. */
export const abs: TransformDefinition = defineBuiltIn({
  name: "abs",
  create: (_, [type]) => (is64BitInteger(type!) ? exactAbs : doubleAbs),
});
