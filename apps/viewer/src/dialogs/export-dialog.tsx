// The dialog that writes the plotted samples to a CSV or Parquet file.
import { messageOf } from "@pj/base";
import { seriesRef } from "@pj/charts";
import { showBytes, showDuration, showSeries, showTime, unitOf } from "@pj/charts/format";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hasSeveralRuns, openedClient } from "../state/connection.js";
import { download } from "../state/download.js";
import { notify } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { plotted } from "../work/plotted.js";
import { visibleRange } from "../state/timeline.js";
import { Button, Dialog } from "../shell/controls.js";

/** Saves the plotted series over the visible range. Closing the dialog cancels. */
export function ExportDialog(): VNode {
  const range = useMemo(() => visibleRange.peek(), []);
  const closed = useMemo(() => new AbortController(), []);
  const [left, setLeft] = useState<readonly string[]>([]);
  const [writtenBytes, setWrittenBytes] = useState<number | undefined>(undefined);
  const [failure, setFailure] = useState<string | undefined>(undefined);
  useEffect(() => () => closed.abort(), []);
  const series = [...plotted.value].filter(([key]) => !left.includes(key)).map(([, curve]) => seriesRef(curve));

  const write = async (format: string): Promise<void> => {
    setWrittenBytes(0);
    const pieces = (await openedClient()).export(format, series, range, closed).getReader();
    const parts: Blob[] = [];
    let byteCount = 0;
    for (let piece = (await pieces.read()).value; piece; piece = (await pieces.read()).value) {
      // A browser can move a blob to disk, which it cannot do with an array.
      parts.push(new Blob([piece]));
      setWrittenBytes((byteCount += piece.length));
    }
    const name = download(`-export.${format}`, parts);
    notify(`Exported ${name}, ${showBytes(byteCount)}.`);
    openDialog.value = undefined;
  };
  const start = (format: string): void => {
    setFailure(undefined);
    write(format).catch((thrown: unknown) => {
      setFailure(messageOf(thrown));
      setWrittenBytes(undefined);
    });
  };

  const isDisabled = series.length === 0 || writtenBytes !== undefined;
  return (
    <Dialog title="Export the visible range" kind="export">
      <p>
        Every sample from <b>{showTime(range.min, 3)}</b> to <b>{showTime(range.max, 3)}</b> {unitOf(range.max)} (
        {showDuration(range.max - range.min)}).
      </p>
      <div class="checks">
        {[...plotted.value].map(([key, curve]) => (
          <label key={key} class="check">
            <input
              type="checkbox"
              checked={!left.includes(key)}
              onChange={() => setLeft(left.includes(key) ? left.filter((other) => other !== key) : [...left, key])}
            />
            {showSeries(curve, hasSeveralRuns.value)}
          </label>
        ))}
        {plotted.value.size === 0 && <p class="empty">Plot the series that you want to export.</p>}
      </div>
      {failure && (
        <p class="code-note error" role="alert">
          {failure}
        </p>
      )}
      <footer>
        <span class="note">{writtenBytes !== undefined && `Writing, ${showBytes(writtenBytes)} so far`}</span>
        <Button label="Parquet" icon={Download} isDisabled={isDisabled} onClick={() => start("parquet")} />
        <Button label="CSV" icon={Download} look="primary" isDisabled={isDisabled} onClick={() => start("csv")} />
      </footer>
    </Dialog>
  );
}
