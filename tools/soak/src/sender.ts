// A process of its own, so that its memory is not measured. It tells its parent how many rows it has sent.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { type Plan, VALUES_PER_ROW } from "./plan.js";

const MOST_BUFFERED_BYTES = 2 ** 22;
const MOST_ROWS_PER_TURN = 2000;
const START_US = 1_750_000_000_000_000;

const [url, planText] = process.argv.slice(2) as [string, string];
const { valuesPerSecond, seconds, rowsPerMessage } = JSON.parse(planText) as Plan;
const rowsPerSecond = valuesPerSecond / VALUES_PER_ROW;

// Made beforehand, as printing numbers would cost the sender more than reading them costs the receiver.
const signals = Array.from({ length: 9973 }, (_, i) =>
  Array.from(
    { length: 8 },
    (_unused, c) => `"v${c}":${(Math.sin(i * 0.01 * (c + 1)) + Math.random() / 100).toFixed(6)}`,
  ).join(),
);

function rowText(row: number): string {
  const timestamp = START_US + Math.round((row * 1e6) / rowsPerSecond);
  return `{"timestamp":${timestamp},"row":${row},${signals[row % signals.length]},"note":"event-${row}"}`;
}

// A mask of zeros is valid, and spares the sender a copy of each message.
const socket = new WebSocket(url, { generateMask: (mask) => void mask.fill(0) });
const [[{ socket: tcp }]] = (await Promise.all([once(socket, "upgrade"), once(socket, "open")])) as [
  [IncomingMessage],
  unknown,
];
const startMs = performance.now();
let sent = 0;
for (let elapsed = 0; elapsed < seconds;) {
  elapsed = Math.min(seconds, (performance.now() - startMs) / 1000);
  const due = Math.floor(elapsed * rowsPerSecond);
  const end = Math.min(due, sent + Math.max(MOST_ROWS_PER_TURN, rowsPerMessage));
  tcp.cork();
  for (; sent + rowsPerMessage <= end && socket.bufferedAmount < MOST_BUFFERED_BYTES; sent += rowsPerMessage) {
    const rows = Array.from({ length: rowsPerMessage }, (_, i) => rowText(sent + i));
    socket.send(rowsPerMessage === 1 ? rows[0]! : `[${rows.join()}]`);
  }
  tcp.uncork();
  const isBehind = end < due && socket.bufferedAmount < MOST_BUFFERED_BYTES;
  await (isBehind ? new Promise(setImmediate) : sleep(4));
}
socket.close();
await once(socket, "close");
process.send!(sent, () => process.disconnect());
