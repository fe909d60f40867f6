// Measures the one workload named on the command line, and prints its report as JSON.
import { assert } from "@pj/base";
import { handleEveryType } from "./every-type.js";
import { judge } from "./workload.js";
import { WORKLOADS } from "./workloads.js";

const workload = WORKLOADS.find(({ name }) => name === process.argv[2]);
assert(workload, "main.ts names a known workload");
handleEveryType();
console.log(JSON.stringify(judge(workload, await workload.measure())));
