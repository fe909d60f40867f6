// The page's half of `--chromium`: the workloads that need neither Node nor DuckDB.
import { assert } from "@pj/base";
import { handleEveryType } from "./every-type.js";
import { judge, type Report } from "./workload.js";
import { ENGINE_WORKLOADS } from "./engine-workloads.js";

/** Measures one workload in this page. */
export async function measure(name: string): Promise<Report> {
  const workload = ENGINE_WORKLOADS.find((candidate) => candidate.name === name);
  assert(workload, "main.ts names a workload that runs in a page");
  handleEveryType();
  return judge(workload, await workload.measure());
}
