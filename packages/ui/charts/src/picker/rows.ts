// Flattens the catalog into the lines of the series picker, filtered by a search.
import type { Catalog, CatalogTopic } from "@pj/client";

/** One line of the tree. `isOpen` is set for those that fold. */
export type Row = { readonly dataset: string } & (
  | { readonly kind: "dataset"; readonly isOpen: boolean }
  | {
      readonly kind: "topic";
      readonly isOpen: boolean;
      readonly topic: CatalogTopic;
      readonly place: number;
      readonly matches: readonly number[];
      /** Set if the topic also has images, which a click then picks. */
      readonly isCamera: boolean;
    }
  | { readonly kind: "field"; readonly topic: CatalogTopic; readonly index: number }
  | { readonly kind: "image"; readonly name: string }
);

/** A dataset with no more fields than this starts with its topics open. */
const FEW_FIELDS = 40;

const byName = new Intl.Collator("en", { numeric: true }).compare;
const sortedTopics = new WeakMap<readonly CatalogTopic[], { topic: CatalogTopic; place: number }[]>();
const lowerCasePaths = new WeakMap<CatalogTopic, string[]>();

/** The words of a search, each of which a path must hold. */
export function wordsOf(search: string): string[] {
  return search.toLowerCase().split(/\s+/).filter(Boolean);
}

/** The places of the fields whose `topic/field` holds every word. */
export function matchingFields(topic: CatalogTopic, words: readonly string[]): number[] {
  let paths = lowerCasePaths.get(topic);
  if (!paths) lowerCasePaths.set(topic, (paths = topic.fields.map((field) => `${topic.name}/${field}`.toLowerCase())));
  const matches: number[] = [];
  for (let i = 0; i < paths.length; i++) if (words.every((word) => paths[i]!.includes(word))) matches.push(i);
  return matches;
}

/** A dataset's topics in the order in which they are listed. Sorting is slow, so it is done once for each catalog. */
function sorted(topics: readonly CatalogTopic[]): { topic: CatalogTopic; place: number }[] {
  if (!sortedTopics.has(topics)) {
    const placed = topics.map((topic, place) => ({ topic, place }));
    placed.sort((a, b) => Number(b.topic.isDerived) - Number(a.topic.isDerived) || byName(a.topic.name, b.topic.name));
    sortedTopics.set(topics, placed);
  }
  return sortedTopics.get(topics)!;
}

/** What tells a line that folds from all others. */
export function foldKey(row: Row): string {
  return "topic" in row ? `${row.dataset}\n${row.topic.name}` : row.dataset;
}

/** The lines that match a search. `flipped` holds the keys of those that the user has folded or unfolded. */
export function rowsOf({ datasets }: Catalog, search: string, flipped: ReadonlySet<string>): Row[] {
  const words = wordsOf(search);
  const rows: Row[] = [];
  const isFlipped = (row: Row): boolean => flipped.size > 0 && flipped.has(foldKey(row));
  for (const { name: dataset, topics, imageTopics } of datasets) {
    const isOpen = !flipped.has(dataset);
    rows.push({ kind: "dataset", dataset, isOpen });
    if (!isOpen) continue;
    const startsOpen =
      words.length > 0 ||
      topics.length === 1 ||
      topics.reduce((sum, { fields }) => sum + fields.length, 0) <= FEW_FIELDS;
    const cameras = new Set(imageTopics);
    for (const { topic, place } of sorted(topics)) {
      const matches = matchingFields(topic, words);
      if (matches.length === 0) continue;
      const isCamera = cameras.delete(topic.name);
      // A camera's fields, such as its width, are seldom what is looked for.
      const isAsked = !isCamera || matches.length < topic.fields.length;
      const row = { kind: "topic" as const, dataset, isOpen: false, topic, place, matches, isCamera };
      row.isOpen = ((startsOpen && isAsked) || topic.isDerived) !== isFlipped(row);
      rows.push(row);
      if (row.isOpen) for (const index of matches) rows.push({ kind: "field", dataset, topic, index });
    }
    for (const name of cameras)
      if (words.every((word) => name.toLowerCase().includes(word))) rows.push({ kind: "image", dataset, name });
  }
  return rows;
}
