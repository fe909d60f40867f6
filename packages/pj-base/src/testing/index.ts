// `@pj/base/testing`: for the tests of a plugin or a log.
export { LOG_CONTRACT, type LogPlace, type LogRule } from "./log-contract.js";
export type { RecordedRow } from "./recorded-topic.js";
export type { RecordedObject, RecordedObjectTopic, RecordingHostOptions } from "./recording-host.js";
export { RecordingHost } from "./recording-host.js";
