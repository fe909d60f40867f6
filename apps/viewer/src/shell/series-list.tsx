// The series picker at the page's side, tied to the page's plots.
import { computed } from "@preact/signals";
import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { client, status } from "../state/connection.js";
import { timeline } from "../state/timeline.js";
import { reload } from "../work/files.js";
import { addPlot, plotOf, toggleImage, toggleSeries } from "../work/plots.js";
import { plotted } from "../work/plotted.js";
import { Button } from "./controls.js";

const curves = computed(() => [...plotted.value.values()]);

/** A click adds a series to the active plot or, with Shift, to a new one. */
export function SeriesList(): VNode {
  const reloadable = status.value?.datasets.filter(({ canReload }) => canReload) ?? [];
  const isUnpicked = status.value?.searchable !== undefined && status.value.datasets.length === 0;
  return (
    <pj-series-picker
      role="navigation"
      aria-label="Series"
      client={client.value}
      timeline={timeline}
      plotted={curves.value}
      onpj-pick={({ detail: { series, wantsNewPlot } }) =>
        wantsNewPlot ? addPlot(plotOf(series)) : toggleSeries(series[0]!)
      }
      onpj-pick-image={({ detail }) => toggleImage(detail)}
    >
      <kbd slot="search">/</kbd>
      {isUnpicked && <span slot="message">Choose a recording of the archive.</span>}
      {reloadable.map(({ name }) => (
        <span key={name} slot={`dataset:${name}`}>
          <Button label={`Reload ${name}`} icon={RefreshCw} look="icon" onClick={() => reload(name)} />
        </span>
      ))}
    </pj-series-picker>
  );
}
