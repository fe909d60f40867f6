// Dispatches the records of a log by their type.
import type { SourceView } from "@pj/base";
import { RecordSorter, textBeforeNul } from "@pj/format-kit/columns";
import { LogClock } from "./log-clock.js";
import type { LoggedTopic } from "./logged-topic.js";
import { Metadata } from "./metadata.js";
import { HEADER_BYTES, ID_BYTES, RECORD } from "./records.js";
import { warnBadTime, writeDropout, writeLogLine, writeParameterChange } from "./side-topics.js";
import { Subscriptions } from "./subscriptions.js";

/** Takes the sound records of a log, in order, and sends each where it belongs. */
export class LogContents {
  readonly subscriptions: Subscriptions;
  readonly metadata: Metadata;
  /** The time for records that have none. Unwanted topics count too, so that it does not depend on the choice. */
  readonly clock: LogClock;
  /** Whether to note when each topic's messages lie. */
  isIndexing = false;
  readonly #view: SourceView;
  readonly #sorter: RecordSorter;
  #isInDefinitions = true;

  constructor(view: SourceView, arrayLimit: number, startUs: number, mostPieceBytes: number) {
    this.#sorter = new RecordSorter(view, mostPieceBytes, HEADER_BYTES + ID_BYTES);
    this.subscriptions = new Subscriptions(view, this.#sorter, arrayLimit);
    this.metadata = new Metadata(view);
    this.#view = view;
    this.clock = new LogClock(startUs);
  }

  /** Picks the topics to write of the next piece. `isClockKnown` says that the index has the clock at that piece's end. */
  muteAllBut(names: ReadonlySet<string>, isClockKnown: boolean): void {
    const { topics } = this.subscriptions;
    for (const topic of topics) topic.isMuted = !names.has(topic.name);
    const needsClock = !isClockKnown || topics.some(({ isMuted, hasTime }) => !isMuted && !hasTime);
    for (const topic of topics) topic.isPassedOver = topic.isMuted && !needsClock;
  }

  /** Takes the message at `start` in the present piece. */
  addMessage(topic: LoggedTopic, piece: DataView, start: number): void {
    const timeUs = topic.timeUsAt(piece, start, this.clock.nowUs);
    if (timeUs > Number.MAX_SAFE_INTEGER) return topic.rows ? warnBadTime(this.#view, topic.name) : undefined;
    this.clock.observe(timeUs);
    if (!topic.isMuted) topic.rows?.add(start, timeUs);
    if (!this.isIndexing) return;
    const span = (topic.span ??= { minUs: timeUs, maxUs: timeUs, count: 0 });
    if (timeUs < span.minUs) span.minUs = timeUs;
    if (timeUs > span.maxUs) span.maxUs = timeUs;
    span.count++;
  }

  /** Takes any record but data. */
  addRecord(type: number, body: Uint8Array, byteOffset: number): void {
    if (type === RECORD.subscribe || type === RECORD.log || type === RECORD.taggedLog) this.#isInDefinitions = false;
    switch (type) {
      case RECORD.format:
        return this.subscriptions.formats.define(textBeforeNul(body));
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
          : writeParameterChange(this.#view, body, this.clock.nowUs);
      case RECORD.log:
      case RECORD.taggedLog:
        return writeLogLine(this.#view, body, type === RECORD.taggedLog);
      case RECORD.dropout:
        return writeDropout(this.#view, body, this.clock.nowUs);
    }
  }

  /** Writes the messages of the present piece, so that nothing refers to it any longer. */
  flush(piece: Uint8Array): void {
    this.#sorter.flush(piece);
  }
}
