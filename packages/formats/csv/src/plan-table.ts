// Decides, from a file's layout, what its columns are called and which of them is time.
import { fail, LIMITS, type LoadOptions, ok, type ReportView, type Result } from "@pj/base";
import { chooseTimeColumns, type TimeCandidate, TimeReader, unitOfName } from "@pj/format-kit/time";
import { meansNoValue } from "./cells/cell-value.js";
import { Notation } from "./cells/notation.js";
import { unguardText } from "./cells/text-guard.js";
import type { Layout } from "./layout/find-layout.js";

/** What the first rows of a file showed. */
export interface TablePlan {
  readonly layout: Layout;
  /** The header's name for each column, or an empty one. */
  readonly names: readonly string[];
  /** The columns that hold time, and their reader. Absent if the row number is the time. */
  readonly time: { readonly cells: readonly number[]; readonly reader: TimeReader } | undefined;
}

const SAMPLE_CELLS = 100_000;
const ROW_OF_NUMBERS = /^(?=.*\d[,;|\t]+-?\d)[\d.,;|\t +-]+$/;

function countColumns({ header, data, width }: Layout): number {
  if (!header) return Math.max(1, ...data.map((row) => row.cells.length));
  const longerCount = data.filter((row) => row.width > header.cells.length).length;
  return Math.max(1, header.cells.length, longerCount * 2 > data.length ? width : 0);
}

/** Names the columns and finds those that hold time. */
export function planTable(layout: Layout, options: LoadOptions, report: ReportView): Result<TablePlan> {
  const { header, units, data } = layout;
  const width = countColumns(layout);
  if (width > LIMITS.fieldsPerTopic + 1) {
    return fail("limit", `the table has more columns than the limit of ${LIMITS.fieldsPerTopic} fields in a topic`);
  }
  if (header && header.cells.length < width) {
    const counts = `the header has ${header.cells.length} names, but the rows have ${width} cells`;
    report.warn("short-header", `${counts}; check that each name is over its own column`);
  }
  const numberRows = layout.notes.filter(({ cells, isComment }) => !isComment && ROW_OF_NUMBERS.test(cells.join()));
  if (numberRows.length > 1) {
    const what = "rows of numbers above the header were taken for notes, as they do not fit the table below it";
    report.warn("corrupt", `${what}; if they are a table too, save it as a file of its own`, numberRows.length);
  }
  const names = Array.from({ length: width }, (_, i) => unguardText(header?.cells[i] ?? ""));
  const rows = data.slice(0, Math.ceil(SAMPLE_CELLS / width));
  const notation = new Notation();
  const candidates = names.map((name, i): TimeCandidate => {
    const texts = rows.map((row) => row.cells[i]?.trim() ?? "").filter((text) => !meansNoValue(text));
    return { name: name || `column_${i + 1}`, kind: "text", texts: texts.map((text) => notation.plain(text) ?? text) };
  });
  const cells = chooseTimeColumns(candidates, options, report);
  if (!cells.ok) return cells;
  const [first] = cells.value;
  if (first === undefined) return ok({ layout, names, time: undefined });
  const unit = options.timeUnit ?? unitOfName(units?.cells[first] ?? "");
  const reader = TimeReader.create(candidates[first]!.name, options, unit);
  return reader.ok ? ok({ layout, names, time: { cells: cells.value, reader: reader.value } }) : reader;
}
