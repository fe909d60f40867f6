// Shortens the names in a legend where they are alike, so that what tells them apart stays.

/** A stretch of a name. */
export interface LabelPart {
  readonly text: string;
  /** Whether every name in the legend has it, so that it is the first to go. */
  readonly isShared: boolean;
}

const segmentsOf = (label: string): string[] => label.split(/(?<=[/:.])/);

/** Each name in parts. Its last segment never counts as shared. */
export function labelParts(labels: readonly string[]): LabelPart[][] {
  const all = labels.map(segmentsOf);
  return all.map((segments) => {
    const parts: LabelPart[] = [];
    for (const [i, text] of segments.entries()) {
      const isShared = i < segments.length - 1 && all.every((other) => other.includes(text));
      parts.push({ text: (parts.at(-1)?.isShared === isShared ? parts.pop()!.text : "") + text, isShared });
    }
    return parts;
  });
}

/** Names of at most some characters. Shared parts lose their starts first, and then the longest others. */
export function shortLabels(labels: readonly string[], mostCharacters: number): string[] {
  return labelParts(labels).map((parts) => {
    const lengths = parts.map(({ text }) => text.length);
    let excess = lengths.reduce((sum, length) => sum + length, 0) - mostCharacters;
    const spare = (i: number): number => (lengths[i]! <= 2 ? 0 : lengths[i]! + (parts[i]!.isShared ? 1e6 : 0));
    for (; excess > 0; excess--) {
      const longest = lengths.reduce((best, _, i) => (spare(i) > spare(best) ? i : best), 0);
      if (spare(longest) === 0) break;
      lengths[longest]!--;
    }
    return parts.map(({ text }, i) => (lengths[i]! < text.length ? `…${text.slice(1 - lengths[i]!)}` : text)).join("");
  });
}
