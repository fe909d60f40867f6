import type { Workload } from "./workload.js";
import { objectLatest } from "./workloads/object-latest.js";
import { deriveSiso, deriveMimo, growLateDerive } from "./workloads/derive.js";

/** Every workload, in the order of the printed table. */
export const WORKLOADS: readonly Workload[] = [objectLatest, deriveSiso, deriveMimo, growLateDerive];
