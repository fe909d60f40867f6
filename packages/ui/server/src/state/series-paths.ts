// Finds the series that requests name. Resolving a path looks at every series, and plots ask many times a second, so what
// a path meant is remembered until the catalog changes.
import { PjError } from "@pj/base";
import type { SeriesPath, SeriesRef } from "@pj/client";
import type { Runtime, SeriesInfo } from "@pj/runtime";

const MOST_REMEMBERED = 10_000;

const textOf = (path: SeriesPath): string =>
  typeof path === "string" ? path : `${path.dataset}:${path.topic}/${path.field}`;

/** A runtime's series by path. */
export class SeriesPaths {
  readonly #runtime: Runtime;
  readonly #meanings = new Map<string, SeriesRef>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  forget(): void {
    this.#meanings.clear();
  }

  /** A path as the runtime's `fetch` takes it. One that is not listed may be a field once its topic has been read. */
  toFetch(path: SeriesPath): string | SeriesInfo {
    return this.#known(path) ?? textOf(path);
  }

  /** One series, or every output of a derived one. Throws if there is none. */
  all(path: SeriesPath): SeriesInfo[] {
    const known = this.#known(path);
    if (known) return [known];
    if (typeof path !== "string")
      throw new PjError("unknown-series", `no series "${textOf(path)}"; list the series again`);
    const found = this.#runtime.resolve(path);
    if (found.length === 1 && this.#meanings.size < MOST_REMEMBERED) {
      const { dataset, topic, field } = found[0]!;
      this.#meanings.set(path, { dataset: dataset.name, topic, field: field.path });
    }
    return found;
  }

  /** Throws unless the path names one series. */
  one(path: SeriesPath): SeriesInfo {
    const found = this.all(path);
    if (found.length === 1) return found[0]!;
    const names = found.map(({ name }) => name).join(", ");
    throw new PjError("ambiguous-series", `"${textOf(path)}" names several series; write one of ${names}`);
  }

  /** Also throws for text that spells no numbers. */
  numeric(path: SeriesPath): SeriesInfo {
    const info = this.one(path);
    if (this.#runtime.numbersOf(info)) return info;
    throw new PjError("type-mismatch", `"${textOf(path)}" holds text; read it with \`samples\` or \`traces\``);
  }

  /** Whether a path names something as things are. */
  isListed(path: string): boolean {
    try {
      return this.all(path).length > 0;
    } catch {
      return false;
    }
  }

  /** Each path's series, if it is there. Throws only for one that could mean several. */
  each(paths: readonly SeriesPath[]): (SeriesInfo | undefined)[] {
    return paths.map((path) => {
      try {
        return typeof path === "string" ? this.one(path) : this.#known(path);
      } catch (thrown) {
        if (thrown instanceof PjError && thrown.code === "unknown-series") return undefined;
        throw thrown;
      }
    });
  }

  #known(path: SeriesPath): SeriesInfo | undefined {
    const ref = typeof path === "string" ? this.#meanings.get(path) : path;
    if (!ref) return undefined;
    const { datasets, reader } = this.#runtime;
    const dataset = datasets.find(({ name }) => name === ref.dataset);
    const topic = dataset && reader.findTopic(dataset.id, ref.topic);
    const field = topic && reader.findField(topic.id, ref.field);
    return field && { name: `${ref.topic}/${ref.field}`, dataset, topic: ref.topic, field, unit: field.unit };
  }
}
