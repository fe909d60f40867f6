// The dialog that writes the plotted samples to a file.
import { messageOf } from "@pj/base";
import { seriesRef } from "@pj/charts";
import { showBytes, showDuration, showSeries, showTime, unitOf } from "@pj/charts/format";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, Dialog } from "../shell/controls.js";
import { hasSeveralRuns, openedClient } from "../state/connection.js";
import { download } from "../state/download.js";
import { notify } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { inControls } from "../state/reading-options.js";
import { visibleRange } from "../state/timeline.js";
import { plotted } from "../work/plotted.js";

/** Saves the plotted series over the visible range. Closing the dialog cancels. */
export function ExportDialog(): VNode {
  const range = useMemo(() => visibleRange.peek(), []);
  const closed = useMemo(() => new AbortController(), []);
  const [left, setLeft] = useState<readonly string[]>([]);
  const [writtenBytes, setWrittenBytes] = useState<number | undefined>(undefined);
  const [failure, setFailure] = useState<string | undefined>(undefined);
  const [rate, setRate] = useState("");
  const [byTopic, setByTopic] = useState(false);
  useEffect(() => () => closed.abort(), []);
  const series = [...plotted.value].filter(([key]) => !left.includes(key)).map(([, curve]) => seriesRef(curve));

  const write = async (format: string): Promise<void> => {
    setWrittenBytes(0);
    const client = await openedClient();
    const first = await client.step(series, range.min - 1n, "forward", closed);
    if (first === null || first > range.max)
      throw new Error("These series have no sample in view, so there is nothing to export.");
    const rateHz = rate.trim() === "" ? undefined : Number(rate);
    if (Number.isNaN(rateHz)) throw new Error(`"${rate}" is no rate; write a number of Hz, such as 50.`);
    const pieces = client.export(format, series, range, { signal: closed.signal, rateHz, byTopic }).getReader();
    const parts: Blob[] = [];
    let byteCount = 0;
    for (let piece = (await pieces.read()).value; piece; piece = (await pieces.read()).value) {
      // A browser can move a blob to disk, which it cannot do with an array.
      parts.push(new Blob([piece]));
      setWrittenBytes((byteCount += piece.length));
    }
    const name = download(`-export.${byTopic ? "zip" : format}`, parts);
    notify(`Exported ${name}, ${showBytes(byteCount)}.`);
    openDialog.value = undefined;
  };
  const start = (format: string): void => {
    setFailure(undefined);
    write(format).catch((thrown: unknown) => {
      setFailure(inControls(messageOf(thrown), { rateHz: "Fixed rate" }));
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
      <div class="form">
        <label>
          <span>Fixed rate</span>
          <input
            class="input"
            inputMode="decimal"
            placeholder="in Hz; by default each sample has its own time"
            value={rate}
            onInput={(event) => setRate(event.currentTarget.value)}
          />
        </label>
        <label>
          <span>A file for each topic</span>
          <input type="checkbox" checked={byTopic} onChange={() => setByTopic(!byTopic)} />
        </label>
      </div>
      {failure && (
        <p class="code-note error" role="alert">
          {failure}
        </p>
      )}
      <footer>
        <span class="note">{writtenBytes !== undefined && `Writing, ${showBytes(writtenBytes)} so far`}</span>
        <Button label="MCAP" icon={Download} isDisabled={isDisabled} onClick={() => start("mcap")} />
        <Button label="Parquet" icon={Download} isDisabled={isDisabled} onClick={() => start("parquet")} />
        <Button label="CSV" icon={Download} look="primary" isDisabled={isDisabled} onClick={() => start("csv")} />
      </footer>
    </Dialog>
  );
}
