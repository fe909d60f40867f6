import type { Workload } from "./workload.js";
import { archiveWorkloads } from "./workloads/archive.js";
import { arrowImport } from "./workloads/arrow-import.js";
import { pageLoadTask, workerUlog } from "./workloads/client.js";
import { deriveMimo, deriveSiso, growFilter, growLateDerive, growMedian } from "./workloads/derive.js";
import { firstPlotWorkloads } from "./workloads/first-plot.js";
import { growColumns, growDisorder, growIngest } from "./workloads/growth.js";
import { growReopen, journalAppend } from "./workloads/journal.js";
import { growArchiveTopics, growTopics, memoryTopics } from "./workloads/many-topics.js";
import { memoryWorkloads } from "./workloads/memory.js";
import { growKafkaMemory, liveKafka } from "./workloads/kafka.js";
import { liveJson } from "./workloads/live-json.js";
import { objectLatest } from "./workloads/object-latest.js";
import { growPlot, plot2000 } from "./workloads/plot.js";
import { boundsRange, latestAt, sampleAt, scanBatch, scanCursor, statsRange } from "./workloads/read.js";
import { ruleWorkloads } from "./workloads/rules.js";
import { welch10m } from "./workloads/spectrum.js";
import { growSparseExport } from "./workloads/sparse-export.js";
import { helpStart } from "./workloads/start-up.js";
import { tableWorkloads } from "./workloads/tables.js";
import { bulk, rowBound, rowNamed, rowSet } from "./workloads/write.js";
import { loadMcap, loadMcapZstd, loadUlog } from "./workloads/load-recordings.js";
import { vehicleWorkloads } from "./workloads/load-vehicles.js";
import { rssMcap, rssUlog, rssWhole5gb, rssWholeUlog } from "./workloads/resident-memory.js";

/** Every workload, in the order of the printed table. */
export const WORKLOADS: readonly Workload[] = [
  rowBound,
  rowNamed,
  rowSet,
  bulk,
  arrowImport,
  scanBatch,
  scanCursor,
  latestAt,
  sampleAt,
  boundsRange,
  statsRange,
  plot2000,
  deriveSiso,
  deriveMimo,
  ...tableWorkloads,
  liveJson,
  liveKafka,
  growKafkaMemory,
  objectLatest,
  ...memoryWorkloads,
  memoryTopics,
  growIngest,
  growPlot,
  growDisorder,
  growColumns,
  growLateDerive,
  growMedian,
  growFilter,
  welch10m,
  ...ruleWorkloads,
  growTopics,
  growArchiveTopics,
  growSparseExport,
  journalAppend,
  growReopen,
  loadUlog,
  loadMcap,
  loadMcapZstd,
  ...vehicleWorkloads,
  ...firstPlotWorkloads,
  helpStart,
  workerUlog,
  pageLoadTask,
  rssWholeUlog,
  rssUlog,
  rssMcap,
  ...rssWhole5gb,
  ...archiveWorkloads,
];
