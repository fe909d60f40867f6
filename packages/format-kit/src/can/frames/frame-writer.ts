// Sorts the frames of a log by their sender, and writes a topic for each.
import { LIMITS, type LoadOptions, PjError, type SourceView, type Timestamp } from "@pj/base";
import { Database } from "../dbc/database.js";
import { withoutPriority } from "../dbc/j1939.js";
import { keyOf, type Message, showKey } from "../dbc/message.js";
import { HeldFrames } from "./held-frames.js";
import { possibleNames, type Sender, topicNames } from "./senders.js";
import { openRawTopic } from "./write-raw.js";
import { openSignalTopic } from "./write-signals.js";

/** Takes the data frames of one bus. */
export interface Bus {
  /**
   * The frame's time is `time` plus `laterNs`, a whole number below 2^31, so that a reader need make no bigint for each. Its
   * data is the `length` bytes from `start`, at most 64, which are copied.
   */
  add(
    time: Timestamp,
    laterNs: number,
    id: number,
    isExtended: boolean,
    bytes: Uint8Array,
    start: number,
    length: number,
  ): void;
}

interface HeldSender extends Sender {
  /** Absent if its topic is not wanted. */
  readonly frames: HeldFrames | undefined;
}

/** Where the frames of one id on one bus go. */
interface Route {
  readonly isDescribed: boolean;
  readonly targets: readonly HeldFrames[];
}

const SHOWN_IDS = 5;

/** Takes a time apart into its lower and its upper half. */
const cell = new BigInt64Array(1);
const words = new Int32Array(cell.buffer);

/**
 * Decodes frames by the option `dbc`, or without it keeps them raw. It follows `wantsTopic` and `deferral`. Every call
 * throws a `PjError` if a DBC file is of no use, a limit is passed, or the view refuses.
 */
export class FrameWriter {
  readonly #view: SourceView;
  readonly #files: LoadOptions["dbc"];
  readonly #textEncoding: string | undefined;
  readonly #buses = new Map<string, Bus>();
  readonly #senders = new Map<Message | undefined, Map<string, HeldSender>>();
  readonly #undescribedKeys = new Set<number>();
  #database: Database | undefined;
  #undescribedCount = 0;
  #routeCount = 0;

  constructor(view: SourceView, { dbc, textEncoding }: LoadOptions) {
    this.#textEncoding = textEncoding;
    this.#view = view;
    this.#files = dbc?.length ? dbc : undefined;
  }

  /** Finds or adds a bus. */
  bus(name: string): Bus {
    const known = this.#buses.get(name);
    if (known) return known;
    const routes = new Map<number, Route>();
    const add: Bus["add"] = (time, laterNs, id, isExtended, bytes, start, length) => {
      const key = keyOf(id, isExtended);
      let route = routes.get(key);
      if (!route) routes.set(key, (route = this.#route(name, key)));
      if (!route.isDescribed) this.#undescribedCount++;
      cell[0] = time;
      const low = (words[0]! + laterNs) | 0;
      const high = words[1]! + Number(low >>> 0 < words[0]! >>> 0);
      const { targets } = route;
      for (let i = 0; i < targets.length; i++) targets[i]!.add(low, high, bytes, start, length);
    };
    return this.#buses.set(name, { add }).get(name)!;
  }

  /** Writes all topics, once the last frame has been added. */
  finish(): void {
    if (this.#routeCount === 0) return;
    this.#view.setMetadata("dbc", this.#files?.map(({ name }) => name).join(", ") ?? "");
    for (const group of this.#senders.values()) {
      const senders = [...group.values()];
      for (const [i, name] of topicNames(senders).entries()) this.#write(name, senders[i]!);
    }
    if (!this.#files)
      this.#view.warn(
        "no-dbc",
        "the CAN frames are raw bytes; to decode them, open a DBC file with the log, or pass it as `dbc`",
      );
    if (this.#undescribedCount === 0) return;
    const ids = [...this.#undescribedKeys].slice(0, SHOWN_IDS).map(showKey).join(", ");
    const more =
      this.#undescribedKeys.size > SHOWN_IDS ? ` and ${this.#undescribedKeys.size - SHOWN_IDS} more ids` : "";
    const message = `frames that no DBC file describes are left out: ${ids}${more}; add their DBC file to decode them`;
    this.#view.warn("unknown-frame", message, this.#undescribedCount);
  }

  #route(bus: string, key: number): Route {
    if (++this.#routeCount > LIMITS.topicsPerDataset)
      throw new PjError("limit", `the log passes the limit of ${LIMITS.topicsPerDataset} different CAN ids`);
    const messages = this.#files
      ? (this.#database ??= new Database(this.#files, this.#view, this.#textEncoding)).find(key)
      : [undefined];
    if (messages.length === 0) this.#undescribedKeys.add(key);
    const senders = messages.map((message) =>
      this.#sender({ bus, key: message?.isJ1939 ? withoutPriority(key) : key, message }),
    );
    return { isDescribed: messages.length > 0, targets: senders.flatMap(({ frames }) => frames ?? []) };
  }

  #sender(sender: Sender): HeldSender {
    const group = this.#senders.get(sender.message) ?? new Map<string, HeldSender>();
    const id = `${sender.key} ${sender.bus}`;
    if (!group.has(id)) {
      const { deferral } = this.#view;
      const wanted = possibleNames(sender).filter((name) => this.#view.wantsTopic(name));
      const isNeeded = wanted.some((name) => !deferral || deferral.neededOf(name));
      group.set(id, { ...sender, frames: wanted.length > 0 ? new HeldFrames(isNeeded) : undefined });
    }
    this.#senders.set(sender.message, group);
    return group.get(id)!;
  }

  #write(name: string, { message, frames }: HeldSender): void {
    const view = this.#view;
    if (!frames || !view.wantsTopic(name)) return;
    const write = message ? openSignalTopic(view, name, message) : openRawTopic(view, name, frames.longest);
    for (const batch of frames.drain()) write(batch);
    for (const stretch of frames.stretches) view.deferral!.skip(name, stretch);
  }
}
