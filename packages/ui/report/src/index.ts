export { htmlReport, type ReportOptions } from "./html-report.js";
export { junitXml } from "./junit.js";
export { drawSpectra, drawSpectrograms } from "./spectrum-pictures.js";
export { describeCheck } from "./wording.js";
