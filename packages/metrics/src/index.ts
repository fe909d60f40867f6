// `@pj/metrics`: the totals of live sessions, as Prometheus reads them.
export { type MetricsServer, serveMetrics } from "./serve-metrics.js";
