// The form that edits, previews and stores one derived series.
import { messageOf } from "@pj/base";
import { colorCss } from "@pj/charts";
import { timeFigure } from "@pj/charts/draw";
import { showCount, showSeries } from "@pj/charts/format";
import type { DerivedSpec } from "@pj/client";
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { ask } from "../state/connection.js";
import { currentLayout } from "../state/layouts.js";
import { attempt } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { cards, curvesOf, plotSeries, plotted } from "../state/plots.js";
import { visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { CodeBox } from "./code-box.js";

const HINTS = {
  expression:
    "Type { for a series. Functions include derivative, integral, low_pass, moving_average, quat_to_rpy and degrees.",
  lua: "calc runs for each sample of the first input, with the time in seconds and a value for each input.",
};

function luaTemplate(): string {
  const [first] = plotted.peek().values();
  return `inputs = { ${JSON.stringify(first ? showSeries(first, false) : "")} }\n\nfunction calc(time, value)\n  return value\nend`;
}

const derivedTopics = async (): Promise<{ dataset: string; topic: string; fields: readonly string[] }[]> =>
  (await ask("catalog", {})).datasets.flatMap(({ name: dataset, topics }) =>
    topics.filter(({ isDerived }) => isDerived).map(({ name: topic, fields }) => ({ dataset, topic, fields })),
  );

/** Stores a definition. A new one gets a plot, and the plots of a renamed one follow it. */
async function save(spec: DerivedSpec, original: DerivedSpec | undefined): Promise<void> {
  const specs = currentLayout().derived;
  const before = new Set((await derivedTopics()).map(({ topic }) => topic));
  await ask("setDerived", {
    specs: original ? specs.map((old) => (old.name === original.name ? spec : old)) : [...specs, spec],
  });
  if (original) {
    cards.value = cards.value.map((card) =>
      card.kind === "image"
        ? card
        : {
            ...card,
            series: curvesOf(card).map((curve) =>
              curve.topic === original.name ? { ...curve, topic: spec.name } : curve,
            ),
          },
    );
    return;
  }
  const added = (await derivedTopics()).filter(({ topic }) => !before.has(topic));
  if (added.length > 0) plotSeries(added.flatMap(({ fields, ...ref }) => fields.map((field) => ({ ...ref, field }))));
}

/** Edits one derived series, or a new one, with a preview over the visible range. */
export function DefinitionForm({ original }: { original: DerivedSpec | undefined }): VNode {
  const [name, setName] = useState(original?.name ?? "");
  const [language, setLanguage] = useState(original?.language ?? "expression");
  const [sources, setSources] = useState({
    expression: "",
    lua: luaTemplate(),
    ...(original && { [original.language]: original.source }),
  });
  const [refusal, setRefusal] = useState<{ spec: string; message: string } | undefined>(undefined);
  const range = useMemo(() => visibleRange.peek(), []);
  const freeName = useMemo(() => {
    const taken = currentLayout().derived.map((spec) => spec.name);
    return [...taken, ""].map((_, i) => `derived_${i + 1}`).find((candidate) => !taken.includes(candidate))!;
  }, []);

  const spec = { name: name.trim() || freeName, language, source: sources[language] };
  const isBlank = spec.source.trim() === "";
  const preview = useQuery("preview", isBlank ? undefined : { spec, replaces: original?.name, range }, {
    settleMs: 250,
    ignoresData: true,
  });
  const figure = useMemo(() => timeFigure(preview.answer, range), [preview.answer]);
  const error =
    refusal?.spec === JSON.stringify(spec) ? refusal.message : preview.isStale ? undefined : preview.error?.message;
  const submit = (): void => {
    if (isBlank || error) return;
    // The preview may not have seen the last keystroke yet.
    (preview.isStale ? ask("preview", { spec, replaces: original?.name, range }) : Promise.resolve())
      .then(() => save(spec, original))
      .then(
        () => (openDialog.value = undefined),
        (thrown: unknown) => setRefusal({ spec: JSON.stringify(spec), message: messageOf(thrown) }),
      );
  };
  const remove = (): void =>
    attempt(ask("setDerived", { specs: currentLayout().derived.filter((old) => old.name !== original!.name) }));

  return (
    <div
      class="definition"
      onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && submit()}
    >
      <div class="definition-head">
        <input
          class="input"
          aria-label="Name"
          placeholder={freeName}
          spellcheck={false}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <div class="segments">
          <Button
            label="Expression"
            look="quiet"
            isPressed={language === "expression"}
            onClick={() => setLanguage("expression")}
          />
          <Button label="Lua" look="quiet" isPressed={language === "lua"} onClick={() => setLanguage("lua")} />
        </div>
      </div>
      <CodeBox spec={spec} error={error} onSource={(source) => setSources({ ...sources, [language]: source })} />
      {error ? (
        <p class="code-note error" role="alert">
          {error}
        </p>
      ) : (
        <p class="code-note">{HINTS[language]}</p>
      )}
      <section class="card preview" aria-label="Preview" aria-busy={preview.isStale}>
        <header>
          {preview.answer?.outputs.map(({ name: output, sampleCount }, i) => (
            <span key={output} class="chip">
              <i class="swatch" style={{ color: colorCss(i) }} />
              {output} <span class="note">{showCount(sampleCount)} samples</span>
            </span>
          )) ?? <span class="chip note">Preview</span>}
        </header>
        <pj-figure figure={figure} />
      </section>
      <footer>
        {original && <Button label="Delete" icon={Trash2} look="quiet" onClick={remove} />}
        <span class="note">
          <kbd>Ctrl</kbd> <kbd>Enter</kbd>
        </span>
        <Button
          label={original ? "Save" : "Add and plot"}
          look="primary"
          isDisabled={isBlank || error !== undefined}
          onClick={submit}
        />
      </footer>
    </div>
  );
}
