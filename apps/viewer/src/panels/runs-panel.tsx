// The Runs tab: aligning, overlaying, reloading and closing datasets.
import { formatSeconds, parseDuration, parseTime } from "@pj/base";
import { showBytes, showCount, showDuration, showTime, unitOf } from "@pj/charts/format";
import type { DatasetStatus } from "@pj/client";
import { AlignStartVertical, Layers, MoveHorizontal, RefreshCw, SlidersHorizontal, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, ValueField } from "../shell/controls.js";
import { engine, status } from "../state/connection.js";
import { askReadingOptions } from "../state/reading-options.js";
import { cursor, mark } from "../state/timeline.js";
import { reload } from "../work/files.js";
import { alignStarts, closeRun, overlayRun, setOffsets, shiftRun } from "../work/runs.js";

/** Offers to align recordings that lie so far apart that each is only a sliver of the whole. */
export function AlignHint(): VNode | null {
  const { datasets = [], range: whole, live } = status.value ?? {};
  const coveredNs = datasets.reduce((sum, { range }) => sum + (range ? range.max - range.min : 0n), 0n);
  if (!whole || live || datasets.length < 2 || whole.max - whole.min <= 10n * coveredNs) return null;
  return (
    <p class="banner hint">
      These runs lie far apart in time. <Button label="Align their starts" onClick={alignStarts} />
    </p>
  );
}

function Run({ dataset, hasOthers }: { dataset: DatasetStatus; hasOthers: boolean }): VNode {
  const { name, range, offsetNs, rowCounts, storedBytes, canReload } = dataset;
  const isWritten = status.value?.live?.sources.some((source) => source.dataset === name && !source.hasEnded);
  const onOffset = (text: string): string | undefined => {
    const time = parseTime(text);
    if (!time.ok) return time.error.message;
    const { ns, isFromStart: isFurther } = time.value;
    shiftRun(name, isFurther ? -ns : offsetNs - ns);
    return undefined;
  };
  const onShift = (text: string): string | undefined => {
    const duration = parseDuration(text.trim() || "0");
    if (duration.ok) shiftRun(name, duration.value);
    return duration.ok ? undefined : duration.error.message;
  };
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{range ? `${showTime(range.min, 3)} ${unitOf(range.min)}` : "–"}</td>
      <td>{range ? showDuration(range.max - range.min) : "–"}</td>
      <td>{showCount(rowCounts.reduce((sum, count) => sum + count, 0))}</td>
      <td>{showBytes(storedBytes)}</td>
      <td>
        <ValueField
          label={`Offset of ${name}`}
          text={formatSeconds(offsetNs).replace(/\.?0+$/, "")}
          onText={onOffset}
        />{" "}
        s
      </td>
      <td>
        <ValueField label={`Shift ${name} by`} text="" placeholder="±0.5s" onText={onShift} />
      </td>
      <td class="actions">
        {hasOthers && (
          <>
            <Button
              label="Overlay"
              hint="Add this run's series to the plots that show them for another"
              icon={Layers}
              look="quiet"
              onClick={() => overlayRun(name)}
            />
            <Button
              label={`Move ${name} by the cursors`}
              hint="Move this run so that what is at the cursor lands on the second cursor"
              icon={MoveHorizontal}
              look="icon"
              isDisabled={mark.value === undefined}
              onClick={() => shiftRun(name, mark.value! - cursor.value)}
            />
          </>
        )}
        <Button
          label={`Reload ${name}`}
          icon={RefreshCw}
          look="icon"
          isDisabled={!canReload}
          onClick={() => reload(name)}
        />
        <Button
          label={`Reading options of ${name}`}
          icon={SlidersHorizontal}
          look="icon"
          isDisabled={!canReload}
          onClick={() => askReadingOptions({ name, engine: engine.value })}
        />
        <Button
          label={`Close ${name}`}
          icon={Trash2}
          look="icon"
          isDisabled={isWritten}
          onClick={() => closeRun(name)}
        />
      </td>
    </tr>
  );
}

/** The datasets, and how they are laid over each other. */
export function RunsPanel(): VNode {
  const datasets = status.value?.datasets ?? [];
  return (
    <>
      <div class="panel-controls">
        <Button label="Align starts" icon={AlignStartVertical} onClick={alignStarts} />
        <Button
          label="Clear offsets"
          icon={Undo2}
          isDisabled={datasets.every(({ offsetNs }) => offsetNs === 0n)}
          onClick={() => setOffsets("clear offsets", () => 0n)}
        />
        <span class="note">A run's offset is subtracted from its times. A shift moves it later.</span>
      </div>
      <table class="figures" aria-label="Runs">
        <thead>
          <tr>
            {["Run", "Start", "Length", "Rows", "Memory", "Offset", "Shift by", ""].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {datasets.map((dataset) => (
            <Run key={dataset.name} dataset={dataset} hasOthers={datasets.length > 1} />
          ))}
        </tbody>
      </table>
    </>
  );
}
