// Gives each frame its channel, the same in a file and live.
import type { Channel } from "@pj/base";
import { idOf, senderName, senderOf } from "./frame.js";
import type { Definition } from "./messages/definitions.js";

/** Keeps one `T` for each sender and message. */
export class Channels<T> {
  readonly #open: (channel: Channel) => T;
  readonly #bySender = new Map<number, Map<number, T>>();

  constructor(open: (channel: Channel) => T) {
    this.#open = open;
  }

  of(frame: Uint8Array, { name }: Definition): T {
    let byId = this.#bySender.get(senderOf(frame));
    if (!byId) this.#bySender.set(senderOf(frame), (byId = new Map<number, T>()));
    let known = byId.get(idOf(frame));
    if (!known)
      byId.set(
        idOf(frame),
        (known = this.#open({ topic: `${senderName(frame)}/${name}`, encoding: "mavlink", typeName: name })),
      );
    return known;
  }
}
