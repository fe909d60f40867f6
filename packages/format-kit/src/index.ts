export { tableTopicName, uniqueNames } from "./field-names.js";
