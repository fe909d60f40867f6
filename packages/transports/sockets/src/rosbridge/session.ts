// The client's side of the rosbridge protocol, version 2. The server announces nothing, so its topics are asked for
// through the rosapi node, again and again.
import type { Channel, StreamView } from "@pj/base";
import { arrivalTime } from "@pj/format-kit";
import type { Link } from "../dial.js";
import { readRawFrame, splitMembers } from "./frames.js";

const LIST = "/rosapi/topics";
const DEFINITIONS = "/rosapi/topics_and_raw_types";
/** What ROS 2's rosapi gives in place of a definition that it cannot find. */
const NO_DEFINITION = "# failed to get full definition";

/** Unless a client names a size, the server cuts up what passes its `max_message_size`, or fails to send it. */
const FRAGMENT_BYTES = 2 ** 30;

/** The answer of either service. Each list has an entry for each topic. */
interface Topics {
  readonly topics?: string[];
  readonly types?: string[];
  readonly typedefs_full_text?: string[];
}

/**
 * One connection, subscribed to the topics that the user wants. Where rosapi gives a topic's definition, its messages come
 * as ROS serialized them, so that they read as those of a bag do. Else they come as JSON, which has no NaN.
 */
export class RosbridgeSession {
  /** Whether the server has sent anything that rosbridge would. */
  hasAnswered = false;
  readonly #link: Link;
  readonly #view: StreamView;
  readonly #named: readonly string[];
  readonly #onNoListing: () => void;
  readonly #channels = new Map<string, { readonly json: Channel; readonly raw: Channel | undefined }>();
  /** The last listing, while its definitions are awaited. */
  #waiting: Topics | undefined;
  #hasDefinitions = true;
  #hasListed = false;

  /** With no `named` topics it takes all that are listed, and calls `onNoListing` if the server cannot list them. */
  constructor(link: Link, view: StreamView, named: readonly string[], onNoListing: () => void) {
    this.#link = link;
    this.#view = view;
    this.#named = named;
    this.#onNoListing = onNoListing;
  }

  get hasTopics(): boolean {
    return this.#hasListed || this.#channels.size > 0;
  }

  /** Asks for the topics. Definitions that have not come since the last call are no longer waited for. */
  poll(): void {
    if (this.#waiting) this.#subscribeAsJson();
    this.#call(LIST);
  }

  /** Gives `false` if the host has no room for more. */
  receive(payload: Uint8Array, isText: boolean): boolean {
    try {
      return isText ? this.#receiveText(new TextDecoder().decode(payload)) : this.#receiveRaw(payload);
    } catch {
      this.#view.warn("bad-message", "the server sent a frame that is not of the rosbridge protocol");
      return true;
    }
  }

  #receiveRaw(frame: Uint8Array): boolean {
    const { topic, message } = readRawFrame(frame);
    return this.#view.deliver(this.#channels.get(topic)!.raw!, message);
  }

  #receiveText(text: string): boolean {
    const members = splitMembers(text);
    const member = (name: string): unknown => JSON.parse(members.get(name) ?? "null");
    const op = member("op");
    if (typeof op !== "string") throw new Error("it has no operation");
    this.hasAnswered = true;
    if (op === "publish") {
      const payload = new TextEncoder().encode(members.get("msg"));
      return this.#view.deliver(this.#channels.get(member("topic") as string)!.json, { time: arrivalTime(), payload });
    }
    if (op === "fragment" && member("num") === 0)
      this.#view.warn("dropped", "the rosbridge server cut a message into fragments; raise its max_message_size");
    // A call that fails is answered by one or the other, depending on the release.
    const isFailure = op === "status" ? member("level") === "error" : member("result") === false;
    const service = member("service") ?? member("id");
    if (service === LIST || service === DEFINITIONS) {
      if (isFailure) this.#failed(service);
      else if (op === "service_response") this.#listed(service, member("values") as Topics);
    } else if (isFailure) {
      this.#view.warn("server-status", `the rosbridge server says: ${String(member("msg")).slice(0, 500)}`);
    }
    return true;
  }

  #listed(service: string, listing: Topics): void {
    this.#hasListed = true;
    if (service === DEFINITIONS || !this.#hasDefinitions) {
      this.#waiting = undefined;
      this.#subscribe(listing);
    } else if (listing.topics!.some((topic) => this.#isNew(topic))) {
      this.#waiting = listing;
      this.#call(DEFINITIONS);
    }
  }

  #failed(service: string): void {
    if (service === DEFINITIONS) this.#subscribeAsJson();
    else if (this.#hasListed) return;
    else if (this.#named.length > 0) this.#subscribe({ topics: [...this.#named] });
    else this.#onNoListing();
  }

  #subscribeAsJson(): void {
    this.#hasDefinitions = false;
    this.#subscribe(this.#waiting ?? {});
    this.#waiting = undefined;
  }

  #isNew(topic: string): boolean {
    const isNamed = this.#named.length === 0 || this.#named.includes(topic);
    return isNamed && !this.#channels.has(topic) && this.#view.wantsTopic?.(topic) !== false;
  }

  #subscribe({ topics = [], types, typedefs_full_text: definitions }: Topics): void {
    for (const [i, topic] of topics.entries()) {
      if (!this.#isNew(topic)) continue;
      const [type, definition] = [types?.[i], definitions?.[i]];
      const isDefined = type !== undefined && definition !== undefined && !definition.startsWith(NO_DEFINITION);
      const raw = isDefined ? rawChannel(topic, type, definition) : undefined;
      this.#channels.set(topic, { json: { topic, encoding: "json", typeName: type }, raw });
      this.#send({ op: "subscribe", topic, type, compression: raw ? "cbor-raw" : "none" });
    }
  }

  #call(service: string): void {
    this.#send({ op: "call_service", id: service, service, args: {} });
  }

  #send(request: object): void {
    this.#link.send(JSON.stringify({ ...request, fragment_size: FRAGMENT_BYTES }));
  }
}

function rawChannel(topic: string, typeName: string, definition: string): Channel {
  // Only ROS 2 names a type in three parts.
  const [encoding, schemaEncoding] = typeName.split("/").length > 2 ? ["cdr", "ros2msg"] : ["ros1", "ros1msg"];
  return { topic, encoding, typeName, schemaEncoding, schema: new TextEncoder().encode(definition), isStamped: true };
}
