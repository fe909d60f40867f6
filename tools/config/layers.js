/** The folders that hold packages, each before the one that it lies in. */
export const parents = [
  "packages/formats",
  "packages/encodings",
  "packages/transports",
  "packages/ui",
  "packages",
  "apps",
];

/** What each workspace folder may import. The table in docs/architecture.md explains it. */
const base = "packages/pj-base";
const kit = "packages/format-kit";
const datastore = "packages/datastore";
const objects = "packages/object-store";
const derived = "packages/derived";
const pipeline = "packages/pipeline";
const client = "packages/ui/client";
const server = "packages/ui/server";
const charts = "packages/ui/charts";
const pictures = "packages/ui/pictures";
const report = "packages/ui/report";
const inputs = "packages/inputs";
const runtime = "packages/runtime";
const analysis = "packages/analysis";
const application = [server, client, "packages/standard", runtime, base];

export const layers = {
  "apps/cli": [
    report,
    pictures,
    charts,
    ...application,
    inputs,
    analysis,
    "packages/recorder",
    "packages/metrics",
    "packages/ui/view",
  ],
  "apps/viewer": [charts, client, "packages/ui/worker", "packages/standard", "packages/transports/serial", base],
  "apps/examples": ["packages"],
  "packages/ui/view": [...application, inputs, "packages/recorder"],
  "packages/ui/worker": application,
  [server]: [client, analysis, runtime, base],
  [report]: [charts, client, analysis, base],
  [pictures]: [charts, server, client, runtime, base],
  "packages/ui/react": [charts, client, base],
  [charts]: [client, base],
  [client]: [base],
  "packages/standard": ["packages/(?!ui/)[^/]+"],
  "packages/batch": [inputs, analysis, "packages/archive", "packages/lua", runtime, pipeline, base],
  [inputs]: ["packages/archive", "packages/transports/(files|http)", runtime, "packages/plugin-host", base],
  "packages/metrics": [runtime, kit, base],
  "packages/recorder": ["packages/journal", "packages/transports/nats", runtime, base],
  [analysis]: [runtime, derived, kit, base],
  [runtime]: [derived, "packages/plugin-host", pipeline, datastore, objects, kit, base],
  "packages/archive": [derived, datastore, pipeline, "packages/formats/parquet", base],
  "packages/journal": ["packages/formats/mcap", base],
  [derived]: [datastore, base],
  "packages/plugin-host": [datastore, objects, base],
  [datastore]: [base],
  [objects]: [base],
  "packages/arrow-import": [kit, base],
  [pipeline]: [base],
  "packages/formats/[^/]+": [kit, base],
  "packages/encodings/[^/]+": [kit, base],
  "packages/transports/[^/]+": [kit, base],
  "packages/lua": [kit, base],
  [kit]: [base],
  [base]: [],
};

/** Source that may use Node's built-ins. All other source must run in a browser. */
export const nodeOnly = [
  "^apps/(cli|examples)/",
  "^packages/transports/(files|stdin|mqtt|zmq|nats|kafka)/",
  "^packages/transports/serial/src/(index|read-port)",
  "^packages/(recorder|metrics|ui/pictures|ui/view)/",
  "^packages/.+/src/node(/|\\.ts$)",
];

/** The only packages that may import each other's entry points under `/internal/`. No app or plugin is among them. */
export const engine =
  "^packages/(pj-base|datastore|object-store|derived|plugin-host|pipeline|runtime|analysis|archive|batch)/";
