import type { Workload } from "./workload.js";
import { objectLatest } from "./workloads/object-latest.js";

/** Every workload, in the order of the printed table. */
export const WORKLOADS: readonly Workload[] = [objectLatest];
