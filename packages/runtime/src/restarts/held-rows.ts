// The rows that wait for a verdict on a clock, in the order that they were logged.

import type { Rows } from "./rows.js";

/** Consecutive rows. It is empty for an object. */
export interface Stretch<R extends Rows> {
  readonly rows: R;
  readonly start: number;
  readonly end: number;
}

/** A stretch that waits. Every row, and every object, has a place: its number among all that a source has written. */
export interface Held<R extends Rows> extends Stretch<R> {
  start: number;
  /** That of the row at `start`. */
  place: number;
  /** From each `row` on, times are later by `shiftNs`, as their counter has wrapped. */
  shifts: { readonly row: number; readonly shiftNs: bigint }[] | undefined;
}

/** Stores some rows, moved later in time. */
export type StoreRows<R extends Rows> = (rows: R, rowStart: number, rowEnd: number, shiftNs: bigint) => void;

/** How many places a stretch takes. */
const sizeOf = ({ start, end }: Stretch<Rows>): number => Math.max(1, end - start);

/** A queue of stretches. */
export class HeldRows<R extends Rows> {
  all: Held<R>[] = [];
  cellCount = 0;
  /** The place that the next row gets. */
  nextPlace = 0;
  readonly #store: StoreRows<R>;

  constructor(store: StoreRows<R>) {
    this.#store = store;
  }

  push(stretch: Stretch<R>): void {
    const { rows, start, end } = stretch;
    this.all.push({ rows, start, end, place: this.nextPlace, shifts: undefined });
    this.nextPlace += sizeOf(stretch);
    this.cellCount += sizeOf(stretch) * rows.cellsPerRow;
  }

  /** The index of the first stretch that has this place or a later one. */
  indexOf(place: number): number {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.all[middle]!.place + sizeOf(this.all[middle]!) <= place) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Stores all that lies before a place. */
  releaseBefore(place: number): void {
    if (this.all.length === 0 || this.all[0]!.place >= place) return;
    const released = this.all.splice(0, this.indexOf(place));
    const [next] = this.all;
    if (next && next.place < place) {
      const end = next.start + place - next.place;
      released.push({ ...next, end });
      [next.start, next.place] = [end, place];
    }
    this.#release(released);
  }

  /** Stores some stretches ahead of their turn. */
  releaseWhere(isFree: (held: Held<R>) => boolean): void {
    const released = this.all.filter(isFree);
    if (released.length === 0) return;
    this.all = this.all.filter((held) => !isFree(held));
    this.#release(released);
  }

  /** Topics take turns row by row, so the stretches of one block are joined again, and stored in one call. */
  #release(released: readonly Held<R>[]): void {
    const joined: { rows: R; start: number; end: number; shiftNs: bigint }[] = [];
    const lastOfTopic = new Map<string, (typeof joined)[number]>();
    const add = (rows: R, start: number, end: number, shiftNs: bigint): void => {
      const last = lastOfTopic.get(rows.topic);
      if (last?.rows === rows && last.shiftNs === shiftNs) last.end = end;
      else lastOfTopic.set(rows.topic, joined[joined.push({ rows, start, end, shiftNs }) - 1]!);
    };
    for (const held of released) {
      let [start, shiftNs] = [held.start, 0n];
      for (const shift of held.shifts ?? []) {
        if (shift.row >= held.start + sizeOf(held)) break;
        if (shift.row > start) add(held.rows, start, (start = shift.row), shiftNs);
        shiftNs = shift.shiftNs;
      }
      add(held.rows, start, held.end, shiftNs);
      this.cellCount -= sizeOf(held) * held.rows.cellsPerRow;
    }
    for (const { rows, start, end, shiftNs } of joined) this.#store(rows, start, end, shiftNs);
  }
}
