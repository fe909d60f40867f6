export type { ObjectEntry } from "./entry.js";
export { type Drained, type ObjectMergeReport, type ObjectMergeSource, ObjectStore } from "./object-store.js";
export type { ObjectTopicInfo, ObjectTopicOptions, RetentionBudget } from "./topic.js";
