import { PjError } from "@pj/base";
import type { Runtime } from "@pj/runtime";

/** Whether a path starts with this topic's whole name, after any `dataset:`. */
export function spellsOutTopic(path: string, topic: string): boolean {
  return path.startsWith(`${topic}/`) || path.includes(`:${topic}/`);
}

/**
 * Whether a path is the exact name of a loaded series. An exact match wins over every ending, so no topic that has not
 * been loaded could change what it means.
 */
export function isSettled(runtime: Runtime, path: string): boolean {
  try {
    return runtime.resolve(path).every(({ topic, field }) => `:${path}`.endsWith(`:${topic}/${field.path}`));
  } catch (thrown) {
    // Loading more would only make an ambiguous path more so.
    if (thrown instanceof PjError) return thrown.code === "ambiguous-series";
    throw thrown;
  }
}

/** Whether a path fits no loaded series. */
export function isUnknown(runtime: Runtime, path: string): boolean {
  try {
    return runtime.resolve(path).length === 0;
  } catch (thrown) {
    if (thrown instanceof PjError) return thrown.code === "unknown-series";
    throw thrown;
  }
}
