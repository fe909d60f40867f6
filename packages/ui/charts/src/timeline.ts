// The range and the cursors that plots share.
import { clampTo, hull, type Range, type Timestamp } from "@pj/base";
import type { Client, Status } from "@pj/client";

/** A stretch of display time. */
export type Span = Range<Timestamp>;

const SECOND = 1_000_000_000n;
const NARROWEST_NS = 10n;
const FURTHEST = 2n ** 64n;
/** Until the user zooms, a view of live data grows with it between these spans. */
const FOLLOW_SPAN_NS = { min: 10n * SECOND, max: 60n * SECOND };

/** Data counts as growing once its range has changed this many times, each within this long of the last. */
const GROWTH = { count: 3, withinMs: 500 };

const scaled = (ns: bigint, factor: number): bigint => BigInt(Math.round(Number(ns) * factor));
const isSame = (a: Span | undefined, b: Span | undefined): boolean => a?.min === b?.min && a?.max === b?.max;

/** The time at a share of a span, from 0 at its start to 1 at its end. */
export function timeAt({ min, max }: Span, share: number): Timestamp {
  return min + scaled(max - min, share);
}

/** How far into a span a time lies. */
export function shareOf({ min, max }: Span, time: Timestamp): number {
  return Number(time - min) / Number(max - min);
}

/** From the first to the newest row of the datasets that live sources are writing to. */
function liveSpanOf({ live, datasets }: Status): Span | undefined {
  if (live?.edge === undefined || live.hasEnded) return undefined;
  const written = datasets.find(({ name }) => live.sources.some(({ dataset }) => dataset === name));
  return { min: (written?.range?.min ?? 0n) - (written?.offsetNs ?? 0n), max: live.edge };
}

/** What the user has chosen. All else follows from this and the data. */
interface Choices {
  readonly range?: Span | undefined;
  readonly followSpanNs?: bigint | undefined;
  /** Set if the end of the data is followed even though no source is live, as for a page's own rows. */
  readonly followsEnd?: boolean;
  readonly cursor?: Timestamp | undefined;
  readonly isPinned?: boolean;
  readonly mark?: Timestamp | undefined;
}

/** A visible range and two cursors. Until a range is chosen it shows all of the data, or follows live data. */
export class Timeline {
  readonly #listeners = new Set<() => void>();
  readonly #clients = new Map<Client, { users: number; status?: Status; readonly stop: () => void }>();
  #choices: Choices = {};
  #dataRange: Span = { min: 0n, max: SECOND };
  /** The rows' own range, which may be a single instant. */
  #rows: Span = this.#dataRange;
  #live: Span | undefined;
  #isPaused = false;
  #growth = { count: 0, atMs: -Infinity };
  #range: Span = this.#dataRange;

  /** What the plots show. It stays the same object until it changes. */
  get range(): Span {
    return this.#range;
  }

  /** The range that was chosen, if one was. */
  get chosenRange(): Span | undefined {
    return this.#choices.range;
  }

  /** Where the data lies. It is never a single instant. */
  get dataRange(): Span {
    return this.#dataRange;
  }

  /** Whether the view moves with the newest data. */
  get isFollowing(): boolean {
    return !this.#choices.range && this.#followed() !== undefined;
  }

  /** @internal Whether the view keeps changing by itself: it follows, or it shows all of data that is growing. */
  get isMoving(): boolean {
    return (this.isFollowing && !this.#isPaused) || (!this.#choices.range && this.#recentGrowth() >= GROWTH.count);
  }

  /** @internal It stays the same object while only the data changes. */
  get choices(): object {
    return this.#choices;
  }

  /** The time at which values are read. Until it is placed, that is the end of the view. */
  get cursor(): Timestamp {
    return this.#choices.cursor ?? this.#range.max;
  }

  /** Where the cursor was placed, if it was. */
  get chosenCursor(): Timestamp | undefined {
    return this.#choices.cursor;
  }

  /** Whether the cursor stays where it is when the pointer moves. */
  get isPinned(): boolean {
    return this.#choices.isPinned === true;
  }

  /** The second cursor, from which differences are taken. */
  get mark(): Timestamp | undefined {
    return this.#choices.mark;
  }

  /** Calls the listener after each change. Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    const own = (): void => listener();
    this.#listeners.add(own);
    return () => void this.#listeners.delete(own);
  }

  /** Takes in where a client's data lies, until the function that it gives is called. Elements do this for their clients. */
  attach(client: Client): () => void {
    const attached = this.#clients.get(client) ?? {
      users: 0,
      stop: client.subscribe((status) => {
        this.#clients.get(client)!.status = status;
        this.#readData();
      }),
    };
    this.#clients.set(client, attached);
    attached.users++;
    let isAttached = true;
    return () => {
      const isLast = isAttached && --attached.users === 0;
      isAttached = false;
      if (!isLast) return;
      attached.stop();
      this.#clients.delete(client);
      this.#readData();
    };
  }

  /** Shows a range, unless it is too narrow or too far away to draw. */
  show({ min, max }: Span): void {
    if (max - min >= NARROWEST_NS && min > -FURTHEST && max < FURTHEST) this.#choose({ range: { min, max } });
  }

  /** Shows everything, or follows live data with the cursor at its newest values. */
  reset(): void {
    this.#choose({ range: undefined, ...(this.#followed() && { cursor: undefined, isPinned: false }) });
  }

  /** Keeps the newest stretch of the data in view, be it from a live source or the page's own rows. */
  follow(spanNs: bigint): void {
    if (spanNs >= NARROWEST_NS) this.#choose({ range: undefined, followSpanNs: spanNs, followsEnd: true });
  }

  /**
   * Widens the view by a factor, around a time that stays in place: by default the cursor if that is in view, or else the
   * middle. A view that follows live data keeps doing so, unless that is paused.
   */
  zoom(factor: number, around?: Timestamp): void {
    const { min, max } = this.#range;
    const { cursor = min - 1n } = this.#choices;
    const fixed = around ?? (cursor >= min && cursor <= max ? cursor : timeAt(this.#range, 0.5));
    const zoomed = { min: fixed - scaled(fixed - min, factor), max: fixed + scaled(max - fixed, factor) };
    const spanNs = zoomed.max - zoomed.min;
    if (!this.isFollowing || this.#isPaused)
      this.show(spanNs === max - min && factor > 1 ? { min: min - 1n, max: max + 1n } : zoomed);
    else if (spanNs >= NARROWEST_NS && spanNs < FURTHEST) this.#choose({ followSpanNs: spanNs });
  }

  /** Shows a range, by default the visible one, moved by a share of its width. */
  pan(share: number, from: Span = this.#range): void {
    const shiftNs = scaled(from.max - from.min, share);
    this.show({ min: from.min + shiftNs, max: from.max + shiftNs });
  }

  /** Pins the cursor at a time, and moves the view there if that is out of sight. */
  goTo(time: Timestamp): void {
    const share = shareOf(this.#range, time);
    if (share < 0 || share > 1) this.pan(share - 0.5);
    this.#choose({ cursor: time, isPinned: true });
  }

  /** Places the cursor, or takes it away. */
  setCursor(time: Timestamp | undefined): void {
    this.#choose({ cursor: time });
  }

  /** Holds the cursor where it is, or lets it follow the pointer again. */
  setPinned(isPinned: boolean): void {
    this.#choose({ isPinned });
  }

  /** Places the second cursor, or takes it away. */
  setMark(time: Timestamp | undefined): void {
    this.#choose({ mark: time });
  }

  /** Unpins the cursor, and takes the second one away. */
  releaseCursors(): void {
    this.#choose({ isPinned: false, mark: undefined });
  }

  #followed(): Span | undefined {
    return this.#live ?? (this.#choices.followsEnd ? this.#rows : undefined);
  }

  #recentGrowth(): number {
    return performance.now() - this.#growth.atMs < GROWTH.withinMs ? this.#growth.count : 0;
  }

  #readData(): void {
    const statuses = [...this.#clients.values()].flatMap(({ status }) => status ?? []);
    // With nothing to go by, the view stays as it is, and does not jump while a plot is moved in the page.
    if (statuses.length === 0) return;
    const { min = 0n, max = SECOND } = hull(statuses.map(({ range }) => range)) ?? {};
    const live = hull(statuses.map(liveSpanOf));
    const isPaused = statuses.some((status) => status.live?.isPaused && !status.live.hasEnded);
    if (isSame({ min, max }, this.#rows) && isSame(live, this.#live) && isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    this.#rows = { min, max };
    this.#live = live;
    this.#growth = { count: this.#recentGrowth() + 1, atMs: performance.now() };
    this.#dataRange = max - min >= NARROWEST_NS ? this.#rows : { min: min - SECOND / 2n, max: max + SECOND / 2n };
    this.#settle();
  }

  #choose(change: Choices): void {
    this.#choices = { ...this.#choices, ...change };
    this.#settle();
  }

  #settle(): void {
    const { range: chosen, followSpanNs } = this.#choices;
    const followed = this.#followed();
    let range = chosen ?? this.#dataRange;
    if (!chosen && followed) {
      const spanNs = followSpanNs ?? clampTo(FOLLOW_SPAN_NS, followed.max - followed.min);
      range = { min: followed.max - spanNs, max: followed.max };
    }
    if (!isSame(range, this.#range)) this.#range = range;
    for (const listener of this.#listeners) listener();
  }
}

const shared = new WeakMap<Client, Timeline>();

/** The timeline that a client's elements share, unless they are given another. */
export function timelineOf(client: Client): Timeline {
  if (!shared.has(client)) shared.set(client, new Timeline());
  return shared.get(client)!;
}
