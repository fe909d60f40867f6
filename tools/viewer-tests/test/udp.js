import { createSocket } from "node:dgram";
import { onTestFinished } from "vitest";

/** Gives what sends rows as JSON, or text as it is, to a port at which a `pj view` listens; by default, its first. */
export async function senderTo(server, place = 0) {
  const listening = String.raw`listening on udp://127.0.0.1:(\d+)`;
  const ports = await server.stderr(
    new RegExp(
      Array(place + 1)
        .fill(listening)
        .join("[^]*?"),
    ),
  );
  const socket = createSocket("udp4");
  onTestFinished(() => socket.close());
  return async (...rows) => {
    for (const row of rows) {
      const text = typeof row === "string" ? row : JSON.stringify(row);
      await new Promise((resolve) => socket.send(text, Number(ports.at(-1)), "127.0.0.1", resolve));
    }
  };
}
