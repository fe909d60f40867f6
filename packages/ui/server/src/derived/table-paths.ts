// A table's one topic is named for its file, so `run1/x` would name nothing in run2.csv. This lets it name `run2/x` there.
import { tableTopicOf } from "@pj/base";
import type { Dataset } from "@pj/runtime";

/** Remembers which topics are tables. Any other topic in a path must be there under its own name. */
export class TablePaths {
  readonly #known = new Set<string>();

  /** Takes the name of a dataset that is not loaded, such as one in a layout, for that of a table. */
  expect(dataset: string): void {
    this.#known.add(tableTopicOf(dataset));
  }

  /** Takes note of a dataset, and gives its topic if it is a table. */
  see(dataset: Dataset): string | undefined {
    const topic = tableTopicOf(dataset.name);
    if (!dataset.topics.some(({ name }) => name === topic)) return undefined;
    this.#known.add(topic);
    return topic;
  }

  /** What some paths mean in a dataset. Paths of two tables, as in `{imu/x} - {gps/x}`, mean just those. */
  pathsIn(dataset: Dataset, paths: readonly string[]): Map<string, string> {
    const own = this.see(dataset);
    const [table, second] = [...this.#known].filter((name) => paths.some((path) => path.startsWith(`${name}/`)));
    if (own === undefined || table === undefined || second !== undefined) return new Map();
    const inTable = paths.filter((path) => path.startsWith(`${table}/`));
    return new Map(inTable.map((path) => [path, own + path.slice(table.length)]));
  }
}
