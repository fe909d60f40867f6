// The plot of what a definition would give.
import { colorCss, type Span } from "@pj/charts";
import { timeFigure } from "@pj/charts/draw";
import { showCount } from "@pj/charts/format";
import type { Preview } from "@pj/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Each output, with its count of samples. */
export function PreviewCard({
  preview,
  range,
  isStale,
}: {
  preview: Preview | undefined;
  range: Span;
  isStale: boolean;
}): VNode {
  const figure = useMemo(() => timeFigure(preview, range), [preview]);
  return (
    <section class="card preview" aria-label="Preview" aria-busy={isStale}>
      <header>
        {preview?.outputs.map(({ name, sampleCount }, i) => (
          <span key={name} class="chip">
            <i class="swatch" style={{ color: colorCss(i) }} />
            {name} <span class="note">{showCount(sampleCount, "sample")}</span>
          </span>
        )) ?? <span class="chip note">Preview</span>}
      </header>
      <pj-figure figure={figure} />
    </section>
  );
}
