import type { Workload } from "./workload.js";
import { deriveMimo, deriveSiso, growLateDerive } from "./workloads/derive.js";
import { growColumns, growDisorder, growIngest } from "./workloads/growth.js";
import { objectLatest } from "./workloads/object-latest.js";
import { growPlot } from "./workloads/plot.js";
import { boundsRange, latestAt, sampleAt, scanBatch, scanCursor } from "./workloads/read.js";
import { rowBound, rowNamed } from "./workloads/write.js";

/** The workloads that also run in a browser. `grow_ingest` and `grow_plot` stand in for those that race DuckDB. */
export const ENGINE_WORKLOADS: readonly Workload[] = [
  rowBound,
  rowNamed,
  scanBatch,
  scanCursor,
  latestAt,
  sampleAt,
  boundsRange,
  deriveSiso,
  deriveMimo,
  objectLatest,
  growIngest,
  growPlot,
  growDisorder,
  growColumns,
  growLateDerive,
];
