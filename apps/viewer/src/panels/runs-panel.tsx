// The Runs tab: aligning, overlaying, reloading and closing datasets.
import { formatSeconds } from "@pj/base";
import { showBytes, showCount, showDuration, showTime, unitOf } from "@pj/charts/format";
import type { DatasetStatus } from "@pj/client";
import { AlignStartVertical, Layers, MoveHorizontal, RefreshCw, SlidersHorizontal, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shell/controls.js";
import { TimeField } from "../shell/time-field.js";
import { ask, catalog, status } from "../state/connection.js";
import { reload } from "../state/files.js";
import { attempt } from "../state/notices.js";
import { cards } from "../state/plots.js";
import { askReadingOptions } from "../state/reading-options.js";
import { overlay, withoutRun } from "../state/runs.js";
import { clearTimeline, cursor, mark } from "../state/timeline.js";

async function setOffsets(offsetOf: (dataset: DatasetStatus) => bigint): Promise<void> {
  for (const dataset of status.value!.datasets)
    await ask("setOffset", { dataset: dataset.name, offsetNs: offsetOf(dataset) });
  clearTimeline();
}

const alignStarts = (): void => attempt(setOffsets(({ range }) => range?.min ?? 0n));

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
  const { name, range, offsetNs, rowCounts, storedBytes, canReload, isLive } = dataset;
  const moveTo = (wantedNs: bigint): void => attempt(ask("setOffset", { dataset: name, offsetNs: wantedNs }));
  const close = (): void => {
    cards.value = withoutRun(cards.value, name);
    attempt(ask("remove", { dataset: name }));
  };
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{range ? `${showTime(range.min, 3)} ${unitOf(range.min)}` : "–"}</td>
      <td>{range ? showDuration(range.max - range.min) : "–"}</td>
      <td>{showCount(rowCounts.reduce((sum, count) => sum + count, 0))}</td>
      <td>{showBytes(storedBytes)}</td>
      <td>
        <TimeField label={`Offset of ${name}`} text={formatSeconds(offsetNs).replace(/\.?0+$/, "")} onTime={moveTo} /> s
      </td>
      <td class="actions">
        {hasOthers && (
          <>
            <Button
              label="Overlay"
              hint="Add this run's series to the plots that show them for another"
              icon={Layers}
              look="quiet"
              onClick={() => (cards.value = overlay(cards.value, name, catalog.value))}
            />
            <Button
              label={`Move ${name} by the cursors`}
              hint="Move this run so that what is at the cursor lands on the second cursor"
              icon={MoveHorizontal}
              look="icon"
              isDisabled={mark.value === undefined}
              onClick={() => moveTo(offsetNs + cursor.value - mark.value!)}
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
          onClick={() => askReadingOptions({ name })}
        />
        <Button label={`Close ${name}`} icon={Trash2} look="icon" isDisabled={isLive} onClick={close} />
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
          onClick={() => attempt(setOffsets(() => 0n))}
        />
        <span class="note">A run's offset is subtracted from its times.</span>
      </div>
      <table class="figures" aria-label="Runs">
        <thead>
          <tr>
            {["Run", "Start", "Length", "Rows", "Memory", "Offset", ""].map((heading) => (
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
