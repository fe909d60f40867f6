// Hands the records of a container file to the host as messages, so that they are parsed as a stream's are.
import { type Channel, type LoadOptions, type ParserBinding, type SourceView, unwrap } from "@pj/base";
import { rowNumberTimes } from "@pj/format-kit/time";
import type { Router } from "../decode/router.js";
import { chooseTimeField } from "./time-field.js";

/** The records of one file. A limit, or the host's wish to stop, is thrown as a `PjError`. */
export class RecordFeed {
  readonly #view: SourceView;
  readonly #topic: string;
  readonly #router: Router;
  readonly #options: LoadOptions;
  readonly #bindings = new Map<Channel, ParserBinding | undefined>();
  #channel: Channel | undefined;
  #rowNumber = 0;

  constructor(view: SourceView, topic: string, router: Router, options: LoadOptions) {
    this.#view = view;
    this.#topic = topic;
    this.#router = router;
    this.#options = options;
  }

  /** Takes the records of a block that has `count`, which are fewer if it is damaged. */
  async push(records: readonly Uint8Array[], count: number): Promise<void> {
    const firstRow = this.#rowNumber;
    this.#rowNumber += count;
    if (records.length === 0) return;
    const given = (this.#channel ??= this.#openChannel(records));
    // A time of arrival of 0 stands for none.
    const times = given.options ? undefined : rowNumberTimes(firstRow, records.length, this.#options);
    for (const [i, payload] of records.entries()) {
      const [channel, message] = this.#router.route(given, { time: times?.[i] ?? 0n, payload }) ?? [];
      if (!channel || !message) continue;
      if (!this.#bindings.has(channel)) this.#bindings.set(channel, await this.#bind(channel));
      const binding = this.#bindings.get(channel);
      if (binding) unwrap(this.#view.pushRawMessage(binding, message));
    }
  }

  #openChannel(records: readonly Uint8Array[]): Channel {
    const { plan, isEnvelope } = this.#router;
    const timeField = isEnvelope ? undefined : chooseTimeField(plan, records, this.#options, this.#view);
    return { topic: this.#topic, encoding: "avro", options: timeField === undefined ? undefined : { timeField } };
  }

  async #bind(channel: Channel): Promise<ParserBinding | undefined> {
    if (!this.#view.wantsTopic(channel.topic)) return undefined;
    // Only a live parser takes the time field out of the row.
    return unwrap(await this.#view.ensureParserBinding(channel, { live: channel.options !== undefined }));
  }
}
