// Which definitions read which, and the conflicts among them: cycles, and names that are used twice.
import type { Problem } from "@pj/base";
import { type Dataset, splitPath } from "@pj/runtime";
import type { Definition } from "./definition.js";

/** Whether a path with no `dataset:` starts with the name of a derived series. */
export function startsWithName(path: string, name: string): boolean {
  return path === name || path.startsWith(`${name}/`) || path.startsWith(`${name}.`);
}

/** For each definition, those whose series it reads. */
export function inputsOf(
  definitions: readonly Definition[],
  datasets: readonly Dataset[],
): Map<Definition, Definition[]> {
  const topics = datasets.flatMap((dataset) => dataset.topics);
  const isOutput = (name: string, field: string): boolean =>
    field === "value" || topics.some((topic) => topic.name === name && topic.fields.some(({ path }) => path === field));
  // `pose/x` may be the end of a stored path. `roll` alone reaches `rpy/roll` too, but never the reader's own output.
  const reaches = (path: string, name: string, isOwn: boolean): boolean =>
    startsWithName(path, name)
      ? path === name || isOutput(name, path.slice(name.length + 1))
      : !isOwn && path !== "value" && isOutput(name, path);
  return new Map(
    definitions.map((reader) => {
      const paths = reader.paths.map((path) => splitPath(datasets, path).rest);
      const isRead = (other: Definition): boolean =>
        other.names.some((name) => paths.some((path) => reaches(path, name, other === reader)));
      return [reader, definitions.filter(isRead)];
    }),
  );
}

/** The way by which a definition comes to read itself, if it does. */
function cycleOf(start: Definition, inputs: ReadonlyMap<Definition, readonly Definition[]>): Definition[] | undefined {
  const trails = new Map([[start, [start]]]);
  for (const [at, trail] of trails) {
    for (const next of inputs.get(at)!) {
      if (next === start) return [...trail, start];
      if (!trails.has(next)) trails.set(next, [...trail, next]);
    }
  }
  return undefined;
}

/** Why a definition cannot be computed beside the others. Of two with one name, the first can. */
export function conflictOf(
  definition: Definition,
  inputs: ReadonlyMap<Definition, readonly Definition[]>,
): Problem | undefined {
  const all = [...inputs.keys()];
  const earlier = all.slice(0, all.indexOf(definition)).flatMap(({ names }) => names);
  const twice = definition.names.find((name) => earlier.includes(name));
  if (twice !== undefined) return { code: "duplicate-name", message: `"${twice}" is defined twice; rename one` };
  const cycle = cycleOf(definition, inputs)?.map(({ spec }) => spec.name);
  const advice = "rename one, or give a stored series' whole path";
  return cycle && { code: "cycle", message: `definitions form a cycle: ${cycle.join(" -> ")}; ${advice}` };
}
