// Clients' derived series in the form that the runtime and a search take.
import type { DerivedSpec } from "@pj/client";
import type { Runtime, ScriptFile } from "@pj/runtime";

/** Derived series in the form that a search takes. */
export interface Definitions {
  readonly derive: readonly { readonly name: string; readonly expression: string }[];
  readonly scripts: readonly ScriptFile[];
}

/** The paths in a condition's braces, each once. */
export function pathsIn(where: string): string[] {
  const paths = [...where.matchAll(/\{((?:\\.|[^\\}])+)\}/g)].map(([, path]) => path!.replaceAll(/\\([{}\\])/g, "$1"));
  return [...new Set(paths)];
}

/** The page's definitions, parted by language. */
export function definitionsOf(specs: readonly DerivedSpec[]): Definitions {
  const inLanguage = (wanted: DerivedSpec["language"]): DerivedSpec[] =>
    specs.filter(({ language }) => language === wanted);
  return {
    derive: inLanguage("expression").map(({ name, source }) => ({ name, expression: source })),
    scripts: inLanguage("lua").map(({ name, source }) => ({ name: `${name}.lua`, text: source })),
  };
}

/**
 * The definitions that a condition reads, directly or through others. Any more would keep the search from ruling rows
 * out, and make it skip the recordings that lack their inputs.
 */
export async function definitionsNamed(
  runtime: Runtime,
  where: string,
  specs: readonly DerivedSpec[],
): Promise<Definitions> {
  const waiting = new Map<DerivedSpec, { names: readonly string[]; paths: readonly string[] }>();
  for (const spec of specs) {
    const { derive, scripts } = definitionsOf([spec]);
    // One that is broken matters only if it is named, and the search then says what is wrong.
    const checked = await runtime.prepareDerivation(derive, { scripts }).catch(() => undefined);
    waiting.set(spec, { names: checked?.names ?? [spec.name], paths: checked?.paths ?? [] });
    checked?.remove();
  }
  const paths = new Set(pathsIn(where));
  for (const path of paths) {
    const [first] = path.split(/[/.]/);
    for (const [spec, { names, paths: inputs }] of waiting) {
      if (!names.some((name) => name === first || name === path || path.startsWith(`${name}/`))) continue;
      waiting.delete(spec);
      for (const input of inputs) paths.add(input);
    }
  }
  return definitionsOf(specs.filter((spec) => !waiting.has(spec)));
}
