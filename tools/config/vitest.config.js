import { fileURLToPath } from "node:url";
import { defaultServerConditions } from "vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  ssr: { resolve: { conditions: ["@pj/source", ...defaultServerConditions] } },
  test: {
    include: ["{packages,apps,tools}/**/*.test.{ts,js}"],
    globalSetup: [fileURLToPath(new URL("fresh-kernels.js", import.meta.url))],
    setupFiles: [fileURLToPath(new URL("seed-properties.js", import.meta.url))],
    // Only there to end a hang: no test asserts a time.
    testTimeout: process.env.PJ_FUZZ ? 0 : 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
    // Only what runs in the tests' own process counts: not a `pj` that they start, a worker, or a page in Chromium.
    coverage: {
      include: ["{packages,apps}/**/src/**/*.{ts,tsx}"],
      exclude: ["**/*.{test,generated}.ts", "**/node_modules/**", "apps/examples/**"],
      reporter: ["text-summary", "html", "json-summary"],
      reportOnFailure: true,
    },
  },
});
