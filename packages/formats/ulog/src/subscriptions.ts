// The subscriptions of a log, each of which gives a format and an instance an id.
import { type SourceView, unwrap, viewOf } from "@pj/base";
import { type RecordSorter, textBeforeNul } from "@pj/format-kit/columns";
import { Formats } from "./formats.js";
import { LoggedTopic } from "./logged-topic.js";
import { SIDE_TOPIC } from "./side-topics.js";

/** Knows which topic the id in a data record stands for. */
export class Subscriptions {
  readonly formats: Formats = new Formats();
  /** In the order that they were subscribed. */
  readonly topics: LoggedTopic[] = [];
  readonly #view: SourceView;
  readonly #sorter: RecordSorter;
  readonly #arrayLimit: number;
  readonly #byId: (LoggedTopic | undefined)[] = [];
  readonly #byInstance = new Map<string, LoggedTopic>();
  /** Every topic name in use, and the last suffix that was tried for it. */
  readonly #suffixes = new Map<string, number>(Object.values(SIDE_TOPIC).map((name) => [name, 1]));

  constructor(view: SourceView, sorter: RecordSorter, arrayLimit: number) {
    this.#sorter = sorter;
    this.#view = view;
    this.#arrayLimit = arrayLimit;
  }

  /** The topic that an id stands for, if any. */
  topicOf(id: number): LoggedTopic | undefined {
    return this.#byId[id];
  }

  /** The topic of a data record, provided that the size of its body fits the topic's format. */
  match(id: number, bodyBytes: number): LoggedTopic | undefined {
    const topic = this.#byId[id];
    return topic !== undefined && bodyBytes >= topic.leastBodyBytes && bodyBytes <= topic.mostBodyBytes
      ? topic
      : undefined;
  }

  /** Takes the body of a subscription record: the instance (uint8), the id (uint16) and the name of a format. */
  add(body: Uint8Array, byteOffset: number): void {
    const [instance, id, formatName] = [body[0]!, viewOf(body).getUint16(1, true), textBeforeNul(body.subarray(3))];
    const name = instance === 0 ? formatName : `${formatName}.${instance}`;
    const resolved = this.formats.resolve(formatName);
    while (this.#byId.length <= id) this.#byId.push(undefined);
    if (!resolved.ok && resolved.error.code === "corrupt") {
      this.#view.warn("corrupt", `"${name}", added at byte ${byteOffset}, is left out: ${resolved.error.message}`);
      this.#byId[id] = undefined;
      return;
    }
    const format = unwrap(resolved);
    const key = `${instance} ${formatName}`;
    let topic = this.#byInstance.get(key);
    if (topic?.format !== format) {
      topic = new LoggedTopic(this.#claim(name), format, this.#view, this.#sorter, this.#arrayLimit);
      this.#byInstance.set(key, topic);
      this.topics.push(topic);
    }
    this.#byId[id] = topic;
  }

  #claim(name: string): string {
    let unique = name;
    while (this.#suffixes.has(unique)) {
      const suffix = this.#suffixes.get(name)! + 1;
      this.#suffixes.set(name, suffix);
      unique = `${name}_${suffix}`;
    }
    this.#suffixes.set(unique, 1);
    if (unique !== name) this.#view.warn("duplicate-name", `two topics are named "${name}"; the later is "${unique}"`);
    return unique;
  }
}
