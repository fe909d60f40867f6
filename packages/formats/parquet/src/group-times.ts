// Finds when the rows of each row group lie, by reading only the time column. The statistics in a footer are optional,
// know nothing of units or of dates as text, and cannot show a clock that starts again within a group.
import { type Field, type LoadOptions, OK, ok, type SkippedRows, type Timestamp } from "@pj/base";
import { TableLoader } from "@pj/format-kit/flatten";
import type { RowGroup } from "hyparquet";
import type { TableReader } from "./table-reader.js";

/** The rows of each group, none of which is empty. Gives nothing unless all have times, and those never fall. */
export async function findGroupTimes(
  reader: TableReader,
  groups: readonly RowGroup[],
  options: LoadOptions,
): Promise<SkippedRows[] | undefined> {
  let [isSound, rowCount] = [true, 0];
  let [first, last]: (Timestamp | undefined)[] = [];
  const report = { warn: (): void => void (isSound = false) };
  const loader = new TableLoader(
    {
      warn() {},
      ensureField: (path, type) => ok({ path, type } as Field),
      appendColumns(times) {
        isSound &&= times[0]! >= (last ?? times[0]!);
        for (let row = 1; row < times.length; row++) if (times[row]! < times[row - 1]!) isSound = false;
        [first, last, rowCount] = [first ?? times[0], times.at(-1), rowCount + times.length];
        return OK;
      },
    },
    options,
  );
  // The first batch picks the time column and its unit, as it does in a whole read.
  const { value: sample } = await reader.batches(groups[0]!, report).next();
  if (!sample || !loader.append(sample.rowCount, sample.columns).ok || loader.timeColumns.length === 0)
    return undefined;
  last = undefined;
  const found: SkippedRows[] = [];
  for (const group of groups) {
    [first, rowCount] = [undefined, 0];
    for await (const batch of reader.batches(group, report, { members: loader.timeColumns }))
      if (!loader.append(batch.rowCount, batch.columns).ok || !isSound) return undefined;
    if (!isSound || rowCount !== Number(group.num_rows)) return undefined;
    found.push({ range: { min: first!, max: last! }, rowCount });
  }
  return found;
}
