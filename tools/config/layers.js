/** What each workspace folder may import. The table in docs/architecture.md explains it. */
const base = "packages/pj-base";
const kit = "packages/format-kit";
const datastore = "packages/datastore";
const objects = "packages/object-store";
const derived = "packages/derived";
const pipeline = "packages/pipeline";
const application = ["packages/viewer-backend", "packages/standard", "packages/runtime", base];

export const layers = {
  "apps/cli": application,
  "apps/viewer": application,
  "apps/examples": ["packages"],
  "packages/viewer-backend": ["packages/runtime", derived, base],
  "packages/standard": ["packages"],
  "packages/runtime": [derived, "packages/plugin-host", pipeline, datastore, objects, base],
  "packages/archive": [derived, datastore, pipeline, "packages/plugins/parquet", base],
  "packages/journal": ["packages/plugins/mcap", base],
  [derived]: [datastore, base],
  "packages/plugin-host": [datastore, objects, base],
  [datastore]: [base],
  [objects]: [base],
  "packages/arrow-import": [kit, base],
  [pipeline]: [base],
  "packages/plugins/[^/]+": [kit, base],
  [kit]: [base],
  [base]: [],
};

/** Source that may use Node's built-ins. All other source must run in a browser. */
export const nodeOnly = [
  "^apps/(cli|examples)/",
  "^packages/plugins/(mqtt|zmq|nats)/",
  "^packages/.+/src/node(/|\\.ts$)",
];
