// Fits a plot to the terminal of standard output.
import { plotText } from "@pj/pictures";
import type { SelectedData } from "@pj/runtime";
import { hasColor } from "../output/style.js";

/** The lines of a plot of the selected series. */
export function terminalPlot(data: SelectedData): string[] {
  const columns = process.stdout.columns || Math.floor(Number(process.env["COLUMNS"])) || 100;
  return plotText(data, {
    columns: Math.max(40, Math.min(columns, 240)),
    rows: Math.max(8, Math.min((process.stdout.rows || 26) - 6, 24)),
    color: hasColor(),
  });
}
