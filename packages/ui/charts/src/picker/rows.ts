// Flattens the catalog into the lines of the series picker, filtered by a search.
import type { Catalog, CatalogTopic } from "@pj/client";

/** One line of the tree. `key` is set for those that fold. */
export type Row = { readonly dataset: string } & (
  | { readonly kind: "dataset"; readonly key: string; readonly isOpen: boolean }
  | {
      readonly kind: "topic";
      readonly key: string;
      readonly isOpen: boolean;
      readonly topic: CatalogTopic;
      readonly place: number;
      readonly matches: readonly number[];
    }
  | { readonly kind: "field"; readonly topic: CatalogTopic; readonly index: number }
  | { readonly kind: "image"; readonly name: string }
);

/** A dataset with no more fields than this starts with its topics open. */
const FEW_FIELDS = 40;

const byName = new Intl.Collator("en", { numeric: true }).compare;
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

/** The lines that match a search. `flipped` holds the keys of those that the user has folded or unfolded. */
export function rowsOf({ datasets }: Catalog, search: string, flipped: ReadonlySet<string>): Row[] {
  const words = wordsOf(search);
  const rows: Row[] = [];
  for (const { name: dataset, topics, imageTopics } of datasets) {
    const datasetKey = JSON.stringify([dataset]);
    rows.push({ kind: "dataset", dataset, key: datasetKey, isOpen: !flipped.has(datasetKey) });
    if (flipped.has(datasetKey)) continue;
    const startsOpen =
      words.length > 0 ||
      topics.length === 1 ||
      topics.reduce((sum, { fields }) => sum + fields.length, 0) <= FEW_FIELDS;
    const found = topics
      .map((topic, place) => ({ topic, place, matches: matchingFields(topic, words) }))
      .filter(({ matches }) => matches.length > 0)
      .sort((a, b) => Number(b.topic.isDerived) - Number(a.topic.isDerived) || byName(a.topic.name, b.topic.name));
    for (const { topic, place, matches } of found) {
      const key = JSON.stringify([dataset, topic.name, words.length > 0]);
      const isOpen = (startsOpen || topic.isDerived) !== flipped.has(key);
      rows.push({ kind: "topic", dataset, key, isOpen, topic, place, matches });
      for (const index of isOpen ? matches : []) rows.push({ kind: "field", dataset, topic, index });
    }
    for (const name of imageTopics)
      if (words.every((word) => name.toLowerCase().includes(word))) rows.push({ kind: "image", dataset, name });
  }
  return rows;
}
