import { expect, test } from "vitest";
import { evenRuns } from "./even-runs.js";
import { BLOCK_ROWS, sourceOf } from "./sample-source.js";

const ticks = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

test.each([-1, 0, 1, 2])("a gap, a lost sample and a NaN are found %i rows from the edge of a block", (offset) => {
  const [gap, lost] = [BLOCK_ROWS + offset, 2 * BLOCK_ROWS + offset + 100];
  const kept = [...ticks(0, gap), ...ticks(gap + 100, lost), ...ticks(lost + 1, lost + 50)];
  for (const blank of [undefined, lost + 20]) {
    const values = Float64Array.from(kept, (tick) => (tick === blank ? NaN : tick));
    const { rateHz, runs, skipped } = evenRuns(
      sourceOf(
        Float64Array.from(kept, (tick) => tick / 500),
        values,
      ),
    );
    expect([rateHz, skipped]).toEqual([500, blank ? 1 : 0]);
    expect(runs.map((run) => run.read(0, run.length).join())).toEqual([
      ticks(0, gap).join(),
      ticks(gap + 100, lost + 50).join(),
    ]);
  }
});
