// The live path, from a WebSocket to committed rows, on messages like those of the soak test.
import { deepStrictEqual } from "node:assert";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { unwrap } from "@pj/base";
import { WebSocket, WebSocketServer } from "ws";
import { makeSignal } from "../signals.js";
import { race } from "../timing.js";
import type { Workload } from "../workload.js";

const ROWS = 200_000;
const START_US = 1_750_000_000_000_000;

/** Every message as a client's text frame, made beforehand so that sending costs next to nothing. */
function makeFrames(): Buffer {
  const signals = Array.from({ length: 8 }, (_, column) => makeSignal(ROWS, column));
  const frames = Array.from({ length: ROWS }, (_, row) => {
    const cells = signals.map((signal, column) => `"v${column}":${signal[row]!.toFixed(6)}`);
    const text = `{"timestamp":${START_US + 20 * row},"row":${row},${cells.join()},"note":"event-${row}"}`;
    // A whole text message, a length of 16 bits, and a mask of zeros.
    return Buffer.concat([Buffer.of(0x81, 0x80 | 126, text.length >> 8, text.length, 0, 0, 0, 0), Buffer.from(text)]);
  });
  return Buffer.concat(frames);
}

/** Settles once the receiver has read every frame, and answered the close that follows them. */
async function send(url: string, frames: Buffer): Promise<void> {
  const socket = new WebSocket(url);
  const [[response]] = (await Promise.all([once(socket, "upgrade"), once(socket, "open")])) as [
    [IncomingMessage],
    unknown,
  ];
  await new Promise((resolve) => response.socket.write(frames, resolve));
  socket.close();
  await once(socket, "close");
}

/** Against `ws` and `JSON.parse`, which store nothing. */
export const liveJson: Workload = {
  name: "live_json",
  kind: "speed",
  unit: "ns/message",
  target: 0.8,
  async measure() {
    const { createRuntime } = await import("@pj/standard/node");
    const frames = makeFrames();
    const rowSum = (ROWS * (ROWS - 1)) / 2;
    return race(
      ROWS,
      {
        async run() {
          const runtime = createRuntime();
          let url = "";
          const onStatus = (text: string): unknown => (url = text.replace("listening on ws-listen", "ws"));
          const session = await runtime.connect("ws-listen://127.0.0.1:0", { onStatus });
          await send(url, frames);
          await session.close();
          unwrap(await session.ended);
          return runtime;
        },
        check(runtime) {
          const rows = runtime.series("ws/row").readDoubles();
          deepStrictEqual([rows.length, rows.reduce((sum, row) => sum + row)], [ROWS, rowSum]);
        },
      },
      {
        async run() {
          const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
          let sum = 0;
          server.on("connection", (socket) =>
            socket.on("message", (payload: Buffer) => (sum += (JSON.parse(payload.toString()) as { row: number }).row)),
          );
          await once(server, "listening");
          await send(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, frames);
          server.close();
          return sum;
        },
        check: (sum) => deepStrictEqual(sum, rowSum),
      },
    );
  },
};
