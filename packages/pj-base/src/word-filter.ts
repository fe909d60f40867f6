// The one rule by which what a user types narrows a list.

/** A test of whether a text holds every word of a search, in any order and case. No words let all through. */
export function wordFilter(search = ""): (text: string) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
