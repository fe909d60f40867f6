import type { Workload } from "./workload.js";

/** Every workload, in the order of the printed table. */
export const WORKLOADS: readonly Workload[] = [];
