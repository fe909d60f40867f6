// `@pj/report`: the results of checks and spectra, for people and for CI.
export { htmlReport, type ReportOptions } from "./html-report.js";
export { junitXml } from "./junit.js";
export { drawSpectra, drawSpectrograms } from "./spectrum-pictures.js";
export { describeCheck } from "./wording.js";
