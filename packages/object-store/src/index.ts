// `@pj/object-store`: payloads by time, held in memory or fetched on demand.
export type { ObjectEntry } from "./entry.js";
export { type Drained, ObjectStore } from "./object-store.js";
export type { ObjectTopicInfo, ObjectTopicOptions, RetentionBudget } from "./topic.js";
export type { ObjectMergeReport, ObjectMergeSource } from "./transfer.js";
