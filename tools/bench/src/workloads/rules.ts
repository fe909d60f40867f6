// Ten rules over an archive of flights, against the first of them alone.
import { deepStrictEqual } from "node:assert";
import type { CheckResult } from "@pj/analysis";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";
import { DIPPING_FLIGHT, withFleet } from "./archive.js";

const FLIGHTS = 500;

/** Each breaks in the flight whose voltage dips if it is named `dip…`, and else in none. */
type Rules = readonly ({ readonly name: string } & Record<string, unknown>)[];

/** Every form of rule. The first needs the rows of every flight, as most of the others do. */
const MIXED: Rules = [
  { name: "dip of the level", series: "battery/voltage_v", p5: { above: 14 } },
  { name: "dip", never: "{battery/voltage_v} < 14" },
  { name: "dip that lasts", never: "{battery/voltage_v} < 14.5", for: "20ms" },
  { name: "dip under load", never: "{battery/voltage_v} < 14", while: "{battery/current_a} > 10" },
  { name: "current", series: "battery/current_a", rms: { below: 18 } },
  { name: "heat", series: "battery/temperature", max: { below: 60 } },
  { name: "steady heat", series: "battery/temperature", stddev: { below: 2 } },
  { name: "rate", series: "battery/voltage_v", gap: { below: "5ms" } },
  { name: "power", series: "power", mean: { below: 300 } },
  { name: "charge", series: "battery/discharged_mah", count: { above: 100 } },
];

/** Plain limits, which the catalog settles for all flights but one. */
const LIMITS: Rules = [
  { name: "dip", never: "{battery/voltage_v} < 14" },
  { name: "overcharge", never: "{battery/voltage_v} > 18" },
  { name: "current", never: "abs({battery/current_a}) > 40" },
  { name: "charging", never: "{battery/current_a} < 0", for: "20ms" },
  { name: "heat", never: "{battery/temperature} > 60" },
  { name: "power", never: "{battery/voltage_v} * {battery/current_a} > 400" },
  { name: "cold", series: "battery/temperature", min: { above: 0 } },
  { name: "charge", series: "battery/discharged_mah", max: { below: 4000 } },
  { name: "dip to the least", series: "battery/voltage_v", min: { above: 14 } },
  { name: "logged", series: "battery/current_a", count: { above: 100 } },
];

/** Opens the archive afresh, as `pj check` does. */
function checking(path: string, rules: Rules): Side<CheckResult> {
  const text = JSON.stringify({ derive: ["power = {battery/voltage_v} * {battery/current_a}"], rules });
  return {
    async run() {
      const { checkRecordings, createRuntime, listRecordings } = await import("@pj/standard/node");
      const runtime = createRuntime();
      return checkRecordings(runtime, await listRecordings(runtime, [path]), text);
    },
    check({ results }) {
      deepStrictEqual(results.length, FLIGHTS * rules.length);
      deepStrictEqual(
        results
          .filter(({ status }) => status !== "pass")
          .map(({ recording, rule, status }) => [recording, rule, status]),
        rules
          .filter(({ name }) => name.startsWith("dip"))
          .map(({ name }) => [`flight-${DIPPING_FLIGHT}`, name, "fail"]),
      );
    },
  };
}

function tenAgainstOne(name: string, rules: Rules): Workload {
  const measure = (): ReturnType<Workload["measure"]> =>
    withFleet(FLIGHTS, (path) => race(1e6, checking(path, rules), checking(path, rules.slice(0, 1))));
  return { name, kind: "growth", unit: "ms", target: 3, measure };
}

/** Rules that read rows, and rules that the catalog settles. */
export const ruleWorkloads: readonly Workload[] = [
  tenAgainstOne("grow_rules", MIXED),
  tenAgainstOne("grow_rules_pruned", LIMITS),
];
