// The built-in that keeps some samples of a series.
import type { TransformDefinition } from "@pj/base";
import { gather } from "../samples.js";
import { defineBuiltIn } from "./define.js";

/** The samples at which a condition holds, with their type. In an expression the condition adds no rows. */
export const where: TransformDefinition = defineBuiltIn({
  name: "where",
  inputCount: 2,
  takesText: true,
  create(_, [type = "float64", conditionType]) {
    if (conditionType === "string") throw new Error("the condition of where is text; compare it with ==");
    return {
      outputs: [{ path: "value", type }],
      run({ times, columns: [values, holds] }, output) {
        const kept = new Int32Array(times.length);
        let count = 0;
        for (let row = 0; row < times.length; row++) if (holds![row]) kept[count++] = row;
        const rows = kept.subarray(0, count);
        output.emitBatch({ times: gather(times, rows) as BigInt64Array, columns: [gather(values!, rows)] });
      },
    };
  },
});
