// Picks, by a file's index, the chunks that a read can step over.
import type { Range, SkippedRows, SourceView, Timestamp } from "@pj/base";

/** What an index says about one chunk of messages. */
export interface IndexedChunk {
  /** Where it starts in the file, and where it and its own index records end. */
  readonly start: number;
  readonly end: number;
  /** The times of its earliest and its latest message, if the index has them. */
  readonly range: Range<Timestamp> | undefined;
  /** How many messages it has of each topic. Without this it may hold any, and is read. */
  readonly counts: ReadonlyMap<string, number> | undefined;
}

/** Some rows that are read together or not at all. */
interface Stretch {
  readonly range: Range<Timestamp>;
}

type TimedChunk = IndexedChunk & Stretch;

/** Of the chunks that hold a topic, those that may hold its earliest message. */
function earliestOf<T extends Stretch>(chunks: readonly T[]): T[] {
  if (chunks.length === 0) return [];
  const first = chunks.reduce((a, b) => (b.range.max < a.range.max ? b : a));
  return chunks.filter((chunk) => chunk === first || chunk.range.min < first.range.max);
}

function latestOf<T extends Stretch>(chunks: readonly T[]): T[] {
  if (chunks.length === 0) return [];
  const last = chunks.reduce((a, b) => (b.range.min >= a.range.min ? b : a));
  return chunks.filter((chunk) => chunk === last || chunk.range.max > last.range.min);
}

/**
 * Of a topic's stretches, those with rows that `Deferral.neededOf` asks for: in a range, or nearest to it on either side.
 * `isTight` says that each stretch has a row at both of its ends, so that one which reaches past the range spares others.
 */
export function stretchesToRead<T extends Pick<SkippedRows, "range">>(
  all: readonly T[],
  needed: Range<Timestamp> | undefined,
  isTight = false,
): T[] {
  if (!needed || needed.min > needed.max) return [];
  const within = all.filter(({ range }) => range.max >= needed.min && range.min <= needed.max);
  const ends = isTight ? within.map(({ range }) => range) : [];
  const before = latestOf(all.filter(({ range }) => range.max < needed.min));
  const after = earliestOf(all.filter(({ range }) => range.min > needed.max));
  return [
    ...before.filter(({ range }) => !ends.some(({ min }) => min > range.max && min < needed.min)),
    ...within,
    ...after.filter(({ range }) => !ends.some(({ max }) => max < range.min && max > needed.max)),
  ];
}

/** A topic's first, earliest and latest chunks are always read. They give its fields, and its exact span. */
function chunksToRead(chunks: readonly TimedChunk[], needed: Range<Timestamp> | undefined): TimedChunk[] {
  return [chunks[0]!, ...earliestOf(chunks), ...latestOf(chunks), ...stretchesToRead(chunks, needed)];
}

const isCounted = (chunk: IndexedChunk): chunk is TimedChunk =>
  chunk.range !== undefined &&
  chunk.range.min >= 0n &&
  chunk.range.min <= chunk.range.max &&
  chunk.counts !== undefined &&
  [...chunk.counts.values()].every((count) => Number.isInteger(count) && count > 0);

/**
 * Gives the end of each chunk that need not be read, by its start, as `readRecords` takes them. Those are the chunks with no
 * wanted topic, and those that the view's `deferral` can do without, which are reported to it. `chunks` are in file order.
 */
export function planChunkSkips(view: SourceView, chunks: readonly IndexedChunk[]): Map<number, number> {
  const { deferral } = view;
  const byTopic = new Map<string, IndexedChunk[]>();
  for (const chunk of chunks)
    for (const topic of chunk.counts?.keys() ?? []) if (!byTopic.get(topic)?.push(chunk)) byTopic.set(topic, [chunk]);
  const wanted = [...byTopic].filter(([topic]) => view.wantsTopic(topic));
  const read = new Set(chunks.filter(({ counts }) => !counts));
  const timed = new Set<IndexedChunk>(deferral && chunks.filter(isCounted));
  for (const [topic, own] of wanted) {
    const canDefer = own.every((chunk): chunk is TimedChunk => timed.has(chunk));
    for (const chunk of canDefer ? chunksToRead(own, deferral?.neededOf(topic)) : own) read.add(chunk);
  }
  for (const [topic, own] of wanted)
    for (const chunk of own)
      if (!read.has(chunk)) deferral!.skip(topic, { range: chunk.range!, rowCount: chunk.counts!.get(topic)! });
  return new Map(chunks.filter((chunk) => !read.has(chunk)).map(({ start, end }) => [start, end]));
}
