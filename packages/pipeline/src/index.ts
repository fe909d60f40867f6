// `@pj/pipeline`: a queue that is bounded by bytes, and a pool of workers.
export { ByteQueue, type QueueBounds, type QueueStats } from "./byte-queue.js";
export { decodeWith } from "./decode/decode-task.js";
export type { DecodeWorkers } from "./decode/parallel-decoder.js";
export type { TaskHandler } from "./pool/serve-tasks.js";
export { type PoolOptions, type PoolStats, WorkerPool } from "./pool/worker-pool.js";
export type { SpawnWorker, WorkerEvents, WorkerPort } from "./pool/worker-port.js";
