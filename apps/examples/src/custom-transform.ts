// A transform that expressions can call: pj export FILE --plugin custom-transform.js --derive 'hot = hysteresis({temp}, 25, 30)'
import type { PluginManifest, Transform, TransformDefinition } from "@pj/base";

export const manifest: PluginManifest = { name: "hysteresis", contractVersion: 1 };

/** Turns true above `high`, and false again only below `low`. */
function hysteresis(low: number, high: number): Transform {
  let isOn = false;
  return {
    outputs: [{ path: "value", type: "bool" }],
    keepsTime: true,
    reset() {
      isOn = false;
    },
    process(time, [value], output) {
      if (Number(value) > high) isOn = true;
      else if (Number(value) < low) isOn = false;
      output.emit(time, [isOn ? 1 : 0]);
    },
    // Optional. With it, a late row does not replay the whole series.
    saveState() {
      const saved = isOn;
      return () => (isOn = saved);
    },
  };
}

export const transforms: readonly TransformDefinition[] = [
  {
    name: "hysteresis",
    inputCount: 1,
    create([low = NaN, high = NaN], [type]) {
      if (type === "string" || !(low <= high))
        throw new Error("write hysteresis(NUMBERS, low, high), with low <= high");
      return hysteresis(low, high);
    },
  },
];
