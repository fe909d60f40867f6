/** For each probe, finds how many times lie at or before it. Gives the sum of those counts. */
export function sumOfRanks(times: BigInt64Array, probes: BigInt64Array): number {
  let sum = 0;
  for (let i = 0; i < probes.length; i++) {
    const probe = probes[i]!;
    let atOrBefore = 0;
    for (let after = times.length; atOrBefore < after;) {
      const middle = (atOrBefore + after) >>> 1;
      if (times[middle]! <= probe) atOrBefore = middle + 1;
      else after = middle;
    }
    sum += atOrBefore;
  }
  return sum;
}
