// Dispatches the records of a log by their type.
import type { SourceView } from "@pj/base";
import { LogClock } from "./log-clock.js";
import type { LoggedTopic } from "./logged-topic.js";
import { Metadata } from "./metadata.js";
import { decodeText, RECORD } from "./records.js";
import { RowLists } from "./row-lists.js";
import { warnBadTime, writeDropout, writeLogLine, writeParameterChange } from "./side-topics.js";
import { Subscriptions } from "./subscriptions.js";
import { Transposer } from "./transposer.js";

/** Takes the sound records of a log, in order, and sends each where it belongs. */
export class LogContents {
  readonly subscriptions: Subscriptions;
  readonly metadata: Metadata;
  readonly #view: SourceView;
  readonly #rows: RowLists;
  readonly #transposer: Transposer;
  /** The topics with messages in the present piece. */
  #pending: LoggedTopic[] = [];
  /** The time for records that have none. Unwanted topics count too, so that it does not depend on the choice. */
  readonly #clock: LogClock;
  #isInDefinitions = true;

  constructor(view: SourceView, arrayLimit: number, startUs: number, mostPieceBytes: number) {
    this.subscriptions = new Subscriptions(view, arrayLimit);
    this.metadata = new Metadata(view);
    this.#view = view;
    this.#rows = new RowLists(mostPieceBytes);
    this.#transposer = new Transposer(mostPieceBytes);
    this.#clock = new LogClock(startUs);
  }

  /** Takes the message at `start` in the present piece. */
  addMessage(topic: LoggedTopic, piece: DataView, start: number): void {
    const timeUs = topic.timeUsAt(piece, start, this.#clock.nowUs);
    if (timeUs > Number.MAX_SAFE_INTEGER) return topic.isWanted ? warnBadTime(this.#view, topic.name) : undefined;
    this.#clock.observe(timeUs);
    if (topic.isWanted && topic.add(this.#rows, start, timeUs)) this.#pending.push(topic);
  }

  /** Takes any record but data. */
  addRecord(type: number, body: Uint8Array, byteOffset: number): void {
    if (type === RECORD.subscribe || type === RECORD.log || type === RECORD.taggedLog) this.#isInDefinitions = false;
    switch (type) {
      case RECORD.format:
        return this.subscriptions.formats.define(decodeText(body));
      case RECORD.subscribe:
        return this.subscriptions.add(body, byteOffset);
      case RECORD.info:
        return this.metadata.set(body);
      case RECORD.multiInfo:
        return this.metadata.append(body);
      case RECORD.parameterDefault:
        return this.metadata.setDefault(body);
      case RECORD.parameter:
        return this.#isInDefinitions
          ? this.metadata.set(body)
          : writeParameterChange(this.#view, body, this.#clock.nowUs);
      case RECORD.log:
      case RECORD.taggedLog:
        return writeLogLine(this.#view, body, type === RECORD.taggedLog);
      case RECORD.dropout:
        return writeDropout(this.#view, body, this.#clock.nowUs);
    }
  }

  /** Writes the messages of the present piece, so that nothing refers to it any longer. */
  flush(piece: Uint8Array): void {
    this.#transposer.usePiece(piece);
    for (const topic of this.#pending) topic.flush(this.#rows, this.#transposer);
    this.#rows.clear();
    this.#pending = [];
  }
}
