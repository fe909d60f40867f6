// What a client and a server say to each other. Each message has the key `pj`, so a port can carry other traffic too.
import type { Result } from "@pj/base";

/** Raised whenever a message, a request or an answer changes. The form of the two hellos never does. */
export const PROTOCOL_VERSION: number = 1;

/** A server says this when it starts and whenever a client does, so it does not matter which of them is first. */
export interface ServerHello {
  readonly pj: "welcome";
  readonly version: number;
  /** A Web Lock that the server holds for as long as its thread lives. */
  readonly lock?: string | undefined;
  /** The longest message that it takes. */
  readonly requestBytes?: number | undefined;
}

/** From a client to a server. */
export type ClientMessage =
  | { readonly pj: "hello"; readonly version: number }
  | { readonly pj: "call"; readonly id: number; readonly method: string; readonly request: unknown }
  | { readonly pj: "cancel"; readonly id: number }
  | { readonly pj: "leave" };

/** From a server to a client. */
export type ServerMessage =
  | ServerHello
  | { readonly pj: "progress"; readonly id: number; readonly done: number; readonly total: number }
  | { readonly pj: "answer"; readonly id: number; readonly result: Result<unknown> }
  | { readonly pj: "stopped" };

/** Whether something that a port delivered belongs to this protocol. */
export function isMessage(data: unknown): data is ClientMessage | ServerMessage {
  return typeof data === "object" && data !== null && "pj" in data;
}
