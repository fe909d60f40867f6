import type { Workload } from "./workload.js";
import { archiveWorkloads } from "./workloads/archive.js";
import { arrowImport } from "./workloads/arrow-import.js";
import { deriveMimo, deriveSiso, growLateDerive } from "./workloads/derive.js";
import { growColumns, growDisorder, growIngest } from "./workloads/growth.js";
import { growReopen, journalAppend } from "./workloads/journal.js";
import { memoryWorkloads } from "./workloads/memory.js";
import { loadCsv } from "./workloads/load-csv.js";
import { objectLatest } from "./workloads/object-latest.js";
import { growPlot, plot2000 } from "./workloads/plot.js";
import { boundsRange, latestAt, sampleAt, scanBatch, scanCursor } from "./workloads/read.js";
import { helpStart } from "./workloads/start-up.js";
import { bulk, rowBound, rowNamed } from "./workloads/write.js";
import { loadMcap, loadUlog } from "./workloads/load-recordings.js";
import { rssMcap, rssUlog, rssWholeUlog } from "./workloads/resident-memory.js";

/** Every workload, in the order of the printed table. */
export const WORKLOADS: readonly Workload[] = [
  rowBound,
  rowNamed,
  bulk,
  arrowImport,
  scanBatch,
  scanCursor,
  latestAt,
  sampleAt,
  boundsRange,
  plot2000,
  deriveSiso,
  deriveMimo,
  loadCsv,
  objectLatest,
  ...memoryWorkloads,
  growIngest,
  growPlot,
  growDisorder,
  growColumns,
  growLateDerive,
  journalAppend,
  growReopen,
  loadUlog,
  loadMcap,
  helpStart,
  rssWholeUlog,
  rssUlog,
  rssMcap,
  ...archiveWorkloads,
];
