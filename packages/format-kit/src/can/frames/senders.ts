// Names the topic of each sender of a message, as briefly as the log allows.
import { destinationOf } from "../dbc/j1939.js";
import { type Message, showKey } from "../dbc/message.js";

/** The frames of one id on one bus. For J1939 the key is without the priority. */
export interface Sender {
  readonly bus: string;
  readonly key: number;
  /** Absent for raw frames. */
  readonly message: Message | undefined;
}

function nameOf({ bus, key, message }: Sender, hasBus: boolean, hasSource: boolean, hasDestination: boolean): string {
  if (!message) return `${bus}/${showKey(key)}`;
  const source = hasSource || hasDestination ? `.${key & 0xff}` : "";
  return `${hasBus ? `${bus}/` : ""}${message.name}${source}${hasDestination ? `.to${destinationOf(key)}` : ""}`;
}

/** Every name that a sender's topic may get, whichever other senders the log turns out to have. */
export function possibleNames(sender: Sender): string[] {
  const levels = !sender.message?.isJ1939 ? [0] : destinationOf(sender.key) === undefined ? [0, 1] : [0, 1, 2];
  return levels.flatMap((level) => [false, true].map((hasBus) => nameOf(sender, hasBus, level > 0, level > 1)));
}

/** The names of the topics of all senders of one message: `EEC1`, or with what tells them apart, as in `can1/EEC1.0`. */
export function topicNames(senders: readonly Sender[]): string[] {
  const countOf = (partOf: (sender: Sender) => unknown): number => new Set(senders.map(partOf)).size;
  const hasBus = countOf(({ bus }) => bus) > 1;
  const hasSource = countOf(({ key }) => key & 0xff) > 1;
  const hasDestination = countOf(({ bus, key }) => `${bus} ${key & 0xff}`) < senders.length;
  return senders.map((sender) => nameOf(sender, hasBus, hasSource, hasDestination));
}
