/** The interpreter that runs the yardsticks which are Python libraries. */
export const PYTHON: string = process.env["PJ_PYTHON"] ?? "python3";
