// What the client needs of a WebSocket, and that as a browser gives it.

/** An open WebSocket, as the client needs it. */
export interface Link {
  send(text: string): void;
  /** Reads nothing more until the promise resolves. A browser cannot do that. */
  waitFor?(room: Promise<void>): void;
}

/** What happens on one connection. */
export interface LinkEvents {
  opened(link: Link): void;
  received(payload: Uint8Array, isText: boolean): void;
  tooLarge(): void;
}

/**
 * Connects, offering subprotocols that the server is free to ignore. It resolves when the connection has closed, as it
 * must soon after `signal` is aborted, and rejects if it failed.
 */
export type Dial = (url: string, protocols: string[], events: LinkEvents, signal: AbortSignal) => Promise<void>;

function dialOnce(url: string, protocols: string[], events: LinkEvents, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new WebSocket(url, protocols);
    const encoder = new TextEncoder();
    let hasOpened = false;
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => {
      hasOpened = true;
      events.opened(socket);
    });
    socket.addEventListener("message", ({ data }: MessageEvent<string | ArrayBuffer>) => {
      const isText = typeof data === "string";
      events.received(isText ? encoder.encode(data) : new Uint8Array(data), isText);
    });
    socket.addEventListener("close", () => resolve(hasOpened));
    signal.addEventListener("abort", () => {
      socket.close();
      resolve(hasOpened);
    });
  });
}

/** Dials with the global `WebSocket`. That refuses a server which picks no subprotocol, so it then tries with none. */
export const dialInBrowser: Dial = async (url, protocols, events, signal) => {
  if (await dialOnce(url, protocols, events, signal)) return;
  if (signal.aborted || !(await dialOnce(url, [], events, signal))) throw new Error("no answer");
};
