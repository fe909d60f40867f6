import { fileURLToPath } from "node:url";
import { defaultServerConditions } from "vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  ssr: { resolve: { conditions: ["@pj/source", ...defaultServerConditions] } },
  test: {
    include: ["{packages,apps,tools}/**/*.test.{ts,js}"],
    setupFiles: [fileURLToPath(new URL("seed-properties.js", import.meta.url))],
    // Only there to end a hang: no test asserts a time.
    testTimeout: process.env.PJ_FUZZ ? 0 : 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
  },
});
