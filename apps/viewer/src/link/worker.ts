// The page's own engine. It is not the ready worker of @pj/worker, whose blob: URL the page's policy forbids.
import { demoFlight } from "@pj/standard";
import { webDecompressWorkers } from "@pj/standard/workers";
import { serveStandard } from "@pj/worker/serve";
import { DEMO_ADDRESS } from "./demo-address.js";

serveStandard(self, {
  openAddress: (address) => (address === DEMO_ADDRESS ? demoFlight : undefined),
  decompressWorkers: webDecompressWorkers(
    () => new Worker(new URL("decompress-worker.ts", import.meta.url), { type: "module" }),
  ),
});
