// An export as a stream. The server writes each piece only when it is asked for, so a slow reader costs it no memory.
import type { Connection } from "./connection.js";
import type { RequestOf } from "./protocol/api.js";

/** The bytes of an export. The snapshot is taken at once. */
export function exportStream(
  connection: Connection,
  request: RequestOf<"startExport">,
  signal: AbortSignal | undefined,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  // Not cancelled by the signal, since its answer is needed to free it.
  const started = connection.call("startExport", request, {});
  const free = (): void => {
    signal?.removeEventListener("abort", free);
    // If this fails, there is no export left to free.
    started.then((id) => connection.call("cancelExport", { id }, {})).catch(() => {});
  };
  signal?.addEventListener("abort", free);
  return new ReadableStream({
    async pull(controller) {
      try {
        const piece = await connection.call("readExport", { id: await started }, { signal });
        if (piece) return controller.enqueue(piece as Uint8Array<ArrayBuffer>);
        signal?.removeEventListener("abort", free);
        controller.close();
      } catch (thrown) {
        free();
        throw thrown;
      }
    },
    cancel: free,
  });
}
