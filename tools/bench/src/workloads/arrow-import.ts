import { unwrap } from "@pj/base";
import { BATCH_ROWS, BenchTopic, float64Fields } from "../bench-topic.js";
import { race } from "../timing.js";
import type { Workload } from "../workload.js";
import { makeWriteData } from "./write.js";

/** The rows of `bulk` from an Arrow IPC stream, against the same yardstick. */
export const arrowImport: Workload = {
  name: "arrow_import",
  kind: "speed",
  unit: "ns/value",
  target: 2,
  async measure() {
    const { importIpcStream, tableToArrow, topicTarget } = await import("@pj/arrow-import");
    const { tableToIPC } = await import("apache-arrow");
    const { duckDbBulkWrite } = await import("../yardsticks/duckdb.js");
    const { times, columns } = makeWriteData();
    const fields = float64Fields(columns.length);
    const batches = Array.from({ length: Math.ceil(times.length / BATCH_ROWS) }, (_, i) => {
      const [start, end] = [i * BATCH_ROWS, (i + 1) * BATCH_ROWS];
      return {
        times: times.subarray(start, end),
        columns: columns.map((all) => ({ values: all.subarray(start, end) })),
      };
    });
    const ipc = tableToIPC(tableToArrow({ fields, batches: () => batches }), "stream");
    const run = (): BenchTopic => {
      const stored = new BenchTopic(fields);
      unwrap(importIpcStream(topicTarget(stored.view, stored.topic), ipc));
      return stored.finish();
    };
    return race(
      times.length * columns.length,
      { run, check: (stored) => stored.checkHolds(times, columns) },
      await duckDbBulkWrite(times, columns),
    );
  },
};
