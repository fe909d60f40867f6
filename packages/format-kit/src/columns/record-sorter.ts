// Sorts the records of a log by topic, piece by piece, and has each topic's written as columns.
import type { SourceView } from "@pj/base";
import { NO_ROW, RowLists } from "./row-lists.js";
import { SkippedRows } from "./skipped-rows.js";
import { type RecordColumns, Transposer } from "./transposer.js";

/** Writes some records of one topic, which have these times. */
export type WriteRecords = (times: BigInt64Array, records: RecordColumns) => void;

/** Takes the records of one topic. */
export interface TopicRecords {
  /** Notes the record that starts at `start` in the present piece. Its time is a safe integer. */
  add(start: number, timeUs: number): void;
}

class Topic implements TopicRecords {
  readonly #rows: RowLists;
  readonly #pending: Topic[];
  readonly #bind: () => WriteRecords;
  /** There if the host needs none of its rows yet. A log has no index, so any other topic is written whole. */
  readonly #skipped: SkippedRows | undefined;
  #write: WriteRecords | undefined;
  #head = NO_ROW;
  #tail = NO_ROW;

  constructor(rows: RowLists, pending: Topic[], bind: () => WriteRecords, skipped: SkippedRows | undefined) {
    this.#rows = rows;
    this.#pending = pending;
    this.#bind = bind;
    this.#skipped = skipped;
  }

  add(start: number, timeUs: number): void {
    if (this.#skipped) {
      if (this.#skipped.add(timeUs)) this.#pending.push(this);
      return;
    }
    this.#tail = this.#rows.append(this.#tail, start, timeUs);
    if (this.#head !== NO_ROW) return;
    this.#head = this.#tail;
    this.#pending.push(this);
  }

  flush(transposer: Transposer): void {
    this.#write ??= this.#bind();
    this.#skipped?.flush();
    while (this.#head !== NO_ROW) {
      const { times, rest } = transposer.begin(this.#rows, this.#head);
      this.#head = rest;
      this.#write(times, transposer);
    }
    this.#tail = NO_ROW;
  }
}

/**
 * For a log that mixes the records of many topics, each of one layout. The reader notes where the records lie in a piece
 * of the file, and then calls `flush`. It follows `wantsTopic` and `deferral`, so the log opens lazily.
 */
export class RecordSorter {
  readonly #view: SourceView;
  readonly #rows: RowLists;
  readonly #transposer: Transposer;
  /** The topics with records in the present piece. */
  readonly #pending: Topic[] = [];

  /** Its memory is set by the size of the largest piece and of the smallest record, whatever the count of topics. */
  constructor(view: SourceView, mostPieceBytes: number, leastRecordBytes: number) {
    this.#view = view;
    this.#rows = new RowLists(Math.ceil(mostPieceBytes / leastRecordBytes));
    this.#transposer = new Transposer(mostPieceBytes);
  }

  /**
   * Gives nothing for a topic that is not wanted. `bind` creates the topic and its fields, once it has a record. `isExact`
   * says that writing its records gives nothing but their rows: no object, and no warning.
   */
  open(topic: string, bind: () => WriteRecords, isExact = false): TopicRecords | undefined {
    if (!this.#view.wantsTopic(topic)) return undefined;
    const { deferral } = this.#view;
    const skipped = deferral && !deferral.neededOf(topic) ? new SkippedRows(deferral, topic, isExact) : undefined;
    return new Topic(this.#rows, this.#pending, bind, skipped);
  }

  /** Writes the records that were noted, which lie in `piece`, so that nothing refers to it any longer. */
  flush(piece: Uint8Array): void {
    this.#transposer.usePiece(piece);
    for (const topic of this.#pending.splice(0)) topic.flush(this.#transposer);
    this.#rows.clear();
  }
}
