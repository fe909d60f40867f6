// Knows which topic and type the connection id of a message stands for.
import { LIMITS, type SourceView } from "@pj/base";
import type { ByteWindow } from "@pj/format-kit";
import { MessageFeed } from "@pj/format-kit/container";
import { Fields, type RecordHeader } from "./record-header.js";

/** The connections of a bag. Each is defined twice, in a chunk and in the index, and the first that is read holds. */
export class Connections {
  readonly #view: SourceView;
  readonly #feeds = new Map<number, MessageFeed>();
  /** A topic has a connection for each of its publishers. Those that agree on the type share a parser. */
  readonly #feedsByDefinition = new Map<string, MessageFeed>();

  constructor(view: SourceView) {
    this.#view = view;
  }

  feedOf(id: number): MessageFeed | undefined {
    return this.#feeds.get(id);
  }

  /** Takes a connection record, and tells whether it could be read. */
  async add(window: ByteWindow, header: RecordHeader): Promise<boolean> {
    const [id, topic, { dataStart, dataEnd }] = [header.number("conn", 4), header.text("topic"), header];
    if (id === undefined || topic === undefined || dataEnd - dataStart > LIMITS.fileMessageBytes) return false;
    await window.load(dataStart, dataEnd);
    const fields = new Fields();
    if (!fields.point(window, dataStart, dataEnd)) return false;
    const [typeName, definition] = [fields.text("type"), fields.text("message_definition")];
    if (typeName === undefined || definition === undefined) return false;
    if (this.#feeds.has(id)) return true;

    const key = JSON.stringify([topic, typeName, definition]);
    const schema = new TextEncoder().encode(definition);
    const feed =
      this.#feedsByDefinition.get(key) ??
      new MessageFeed(this.#view, { topic, encoding: "ros1", typeName, schemaEncoding: "ros1msg", schema });
    this.#feedsByDefinition.set(key, feed);
    this.#feeds.set(id, feed);
    return true;
  }
}
