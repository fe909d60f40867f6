/** The built-in that reads text as numbers. */
import type { TransformDefinition } from "@pj/base";
import { parseSamples } from "../text-numbers.js";
import { defineBuiltIn } from "./define.js";

/** The number that each sample spells, or no sample. A series of numbers stays as it is. */
export const number: TransformDefinition = defineBuiltIn({
  name: "number",
  takesText: true,
  create: (_, [type = "float64"]) =>
    type === "string"
      ? {
          run(batch, output) {
            const { times, values } = parseSamples(batch.times, batch.columns[0] as readonly string[], output);
            output.emitBatch({ times, columns: [values] });
          },
        }
      : { outputs: [{ path: "value", type }], run: (batch, output) => output.emitBatch(batch) },
});
