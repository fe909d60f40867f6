// Writes the totals of live sources in Prometheus's text format, version 0.0.4.
import type { SourceStats } from "@pj/runtime";

type Reading = number | SourceStats["warnings"] | undefined;

/** A name that ends in `_total` is a counter, and any other a gauge. */
const METRICS: readonly (readonly [name: string, help: string, read: (stats: SourceStats) => Reading])[] = [
  ["pj_messages_total", "Messages received.", (stats) => stats.messages],
  ["pj_bytes_total", "Bytes of the messages received.", (stats) => stats.bytes],
  ["pj_rows_total", "Rows stored.", (stats) => stats.rows],
  ["pj_durable_messages_total", "Messages synced to the journal.", (stats) => stats.durableMessages],
  ["pj_dropped_total", "Messages and rows lost.", (stats) => stats.dropped],
  ["pj_warnings_total", "Warnings, by their code.", (stats) => stats.warnings],
  ["pj_queue_messages", "Messages that wait to be decoded or recorded.", (stats) => stats.queuedMessages],
  ["pj_queue_bytes", "Memory that those messages take.", (stats) => stats.queuedBytes],
  ["pj_lag_seconds", "How long the oldest of them has waited.", (stats) => stats.lagMs / 1000],
  ["pj_lag_messages", "Messages that the broker has and that have not been fetched.", (stats) => stats.backlog],
  ["pj_stored_bytes", "Memory that the rows take.", (stats) => stats.storedBytes],
];

const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

function samples(name: string, source: string, reading: Reading): string[] {
  const start = `${name}{source=${quoted(source)}`;
  if (typeof reading === "number") return [`${start}} ${reading}`];
  return Object.entries(reading ?? {}).map(([code, count]) => `${start},code=${quoted(code)}} ${count}`);
}

/** The page for some sources, by their names. A metric that none of them has is left out. */
export function exposition(sources: readonly (readonly [name: string, stats: SourceStats])[]): string {
  return METRICS.map(([name, help, read]) => {
    const lines = sources.flatMap(([source, stats]) => samples(name, source, read(stats)));
    const type = name.endsWith("_total") ? "counter" : "gauge";
    return lines.length > 0 ? `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join("\n")}\n` : "";
  }).join("");
}
