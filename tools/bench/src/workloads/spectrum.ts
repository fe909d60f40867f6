// Welch's estimate of a stored series, against scipy's of an array.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { assert, OK, type Result, type SourceView, unwrap } from "@pj/base";
import { inScratchFolder } from "../scratch-folder.js";
import { makeSignal, makeTimes } from "../signals.js";
import { race } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";
import { withScipy } from "../yardsticks/scipy.js";

const ROWS = 10_000_000;
const SEGMENT = 4096;

async function measure(folder: string): Promise<Measurement> {
  const [{ spectrumOf }, { createRuntime }] = await Promise.all([import("@pj/analysis"), import("@pj/standard")]);
  const values = makeSignal(ROWS, 500);
  const write = (view: SourceView): Result => {
    const topic = unwrap(view.ensureTopic("imu"));
    unwrap(
      view.appendColumns(topic, makeTimes(ROWS), [{ field: unwrap(view.ensureField(topic, "x", "float64")), values }]),
    );
    return OK;
  };
  const runtime = createRuntime();
  await runtime.load({ name: "bench", write });
  await writeFile(join(folder, "values"), values);
  return withScipy(join(folder, "values"), async (welch) => {
    const expected = await welch(1000, SEGMENT);
    const check = (density: ArrayLike<number>): void =>
      assert(
        expected.every((power, bin) => Math.abs(density[bin]! / power - 1) < 1e-6),
        "each density is scipy's",
      );
    return race(
      ROWS,
      { run: () => spectrumOf(runtime, "imu/x", { segment: SEGMENT }).density, check },
      { run: () => welch(1000, SEGMENT), check },
    );
  });
}

/** It needs Python with scipy. */
export const welch10m: Workload = {
  name: "welch_10m",
  kind: "growth",
  unit: "ns/sample",
  target: 1.5,
  onlyWhenNamed: true,
  measure: () => inScratchFolder(measure),
};
