/** The table of encodings, and the choice among them. */
import { constant } from "./constant.js";
import { decimal } from "./decimal.js";
import { dictionary } from "./dictionary.js";
import type { Encoding, Plan, Profile } from "./encoding.js";
import { floatBits } from "./float-bits.js";
import { packed } from "./packed.js";
import { rawFloat32, rawFloat64 } from "./raw.js";
import { runLength } from "./run-length.js";

/** A chunk names an encoding by its place here. Those that plan without a pass come first, to set the size to beat. */
export const ENCODINGS: readonly Encoding[] = [
  constant,
  rawFloat64,
  rawFloat32,
  runLength,
  floatBits,
  packed,
  decimal,
  dictionary,
];

/** Picks the encoding that takes the fewest bytes. */
export function chooseEncoding(profile: Profile): { tag: number; plan: Plan } {
  let tag = 0;
  let best: Plan | undefined;
  for (let candidate = 0; candidate < ENCODINGS.length; candidate++) {
    const bytesToBeat = best?.byteLength ?? Infinity;
    const plan = ENCODINGS[candidate]!.plan(profile, bytesToBeat);
    if (!plan || plan.byteLength >= bytesToBeat) continue;
    best = plan;
    tag = candidate;
    if (profile.runCount === 1) break;
  }
  return { tag, plan: best! };
}
