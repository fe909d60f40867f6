import type { Workload } from "./workload.js";
import { deriveMimo, deriveSiso, growLateDerive, growMedian } from "./workloads/derive.js";
import { growColumns, growDisorder, growIngest } from "./workloads/growth.js";
import { objectLatest } from "./workloads/object-latest.js";
import { growPlot } from "./workloads/plot.js";
import { boundsRange, latestAt, sampleAt, scanBatch, scanCursor, statsRange } from "./workloads/read.js";
import { rowBound, rowNamed, rowSet } from "./workloads/write.js";

/** The workloads that also run in a browser. `grow_ingest` and `grow_plot` stand in for those that race DuckDB. */
export const ENGINE_WORKLOADS: readonly Workload[] = [
  rowBound,
  rowNamed,
  rowSet,
  scanBatch,
  scanCursor,
  latestAt,
  sampleAt,
  boundsRange,
  statsRange,
  deriveSiso,
  deriveMimo,
  objectLatest,
  growIngest,
  growPlot,
  growDisorder,
  growColumns,
  growLateDerive,
  growMedian,
];
