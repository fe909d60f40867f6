// `@pj/plugin-host`: runs sources, parsers and toolboxes against the stores.
export { ColorMapRegistry } from "./color-map-registry.js";
export { PluginRegistry } from "./plugin-registry.js";
export { SourceHost, type SourceHostOptions } from "./source-host.js";
export { ToolboxHost, type ToolboxHostOptions } from "./toolbox-host.js";
export type { Report } from "./write/dataset-writer.js";
export { isWorkbook } from "./workbook.js";
export type { RowRouter, WriteViews } from "./write/row-router.js";
