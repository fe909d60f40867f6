import { assert, type DatasetId, unwrap } from "@pj/base";
import { ObjectStore } from "@pj/object-store";
import { makeTimes, seededRandom } from "../signals.js";
import { race } from "../timing.js";
import type { Workload } from "../workload.js";
import { sumOfRanks } from "../yardsticks/binary-search.js";

const ENTRIES = 1_000_000;
const PROBES = 500_000;

/** Finds the entry at random times, against a binary search in one array. */
export const objectLatest: Workload = {
  name: "object_latest",
  kind: "speed",
  unit: "ns/query",
  target: 0.7,
  measure() {
    const times = makeTimes(ENTRIES);
    const store = new ObjectStore();
    const topic = unwrap(store.registerTopic(1 as DatasetId, { name: "camera" }));
    const payload = new Uint8Array(16);
    for (const time of times) unwrap(store.pushOwned(topic, time, payload));

    const random = seededRandom();
    const rows = Array.from({ length: PROBES }, () => Math.floor(random() * ENTRIES));
    const probes = BigInt64Array.from(rows, (row) => times[row]! + 500n);
    // Entries arrived in time order, so a uid is a rank.
    const expected = rows.reduce((sum, row) => sum + row + 1, 0);
    const check = (sum: number): void => assert(sum === expected, "each probe finds its entry");
    const sumOfUids = (): number => {
      let sum = 0;
      for (let i = 0; i < PROBES; i++) sum += unwrap(store.latestAt(topic, probes[i]!))!.uid;
      return sum;
    };
    return race(PROBES, { run: sumOfUids, check }, { run: () => sumOfRanks(times, probes), check });
  },
};
