// The form that edits, previews and stores one derived series.
import { messageOf } from "@pj/base";
import { showSeries } from "@pj/charts/format";
import type { DerivedSpec } from "@pj/client";
import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { status } from "../state/connection.js";
import { openDialog } from "../state/open-views.js";
import { visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { addDefinition, changeDefinition } from "../work/definitions.js";
import { isNumeric, plotted } from "../work/plotted.js";
import { CodeBox } from "./code-box.js";
import { DeleteButton, Uses } from "./dependants.js";
import { type Draft, drafts, setDraft } from "./drafts.js";
import { PathField } from "./path-field.js";
import { PreviewCard } from "./preview-card.js";

const HINTS = {
  expression:
    "Type { for a series. Functions include derivative, integral, low_pass, moving_average, quat_to_rpy and degrees.",
  lua: "It runs for each sample, with time in seconds and value. For state or more series, write inputs = { … } and function calc(time, a, b).",
};

function draftOf(original: DerivedSpec | undefined): Draft {
  const first = [...plotted.peek().values()].find(isNumeric);
  return {
    name: original?.name ?? "",
    language: original?.language ?? "expression",
    sources: { expression: "", lua: "", ...(original && { [original.language]: original.source }) },
    input: first && showSeries(first, false),
  };
}

function freeName(): string {
  const taken = status.peek()?.derived.map(({ name }) => name) ?? [];
  return [...taken, ""].map((_, i) => `derived_${i + 1}`).find((candidate) => !taken.includes(candidate))!;
}

/** Edits one derived series, or a new one, with a preview over the visible range. */
export function DefinitionForm({ original }: { original: DerivedSpec | undefined }): VNode {
  const key = original?.name ?? "";
  const draft = drafts.value[key] ?? draftOf(original);
  const change = (changed: Partial<Draft>): void => setDraft(key, { ...draft, ...changed });
  const [refusal, setRefusal] = useState<{ spec: string; message: string } | undefined>(undefined);
  const range = useMemo(() => visibleRange.peek(), []);

  const { language } = draft;
  const typed = draft.sources[language];
  const ownName = language === "lua" ? /^\s*name\s*=\s*"([^"\\]+)"/m.exec(typed)?.[1] : undefined;
  const defaultName = ownName ?? freeName();
  const lacksInputs = language === "lua" && !/\binputs\s*=|^\s*</.test(typed);
  const specWith = (separator: string): DerivedSpec => ({
    name: draft.name.trim() || defaultName,
    language,
    source: lacksInputs ? `inputs = { ${JSON.stringify(draft.input)} }${separator}${typed}` : typed,
  });
  // On the first line, so that an error's line is the one that is shown.
  const spec = specWith(" ");
  const isBlank = typed.trim() === "" || (lacksInputs && !draft.input);
  const request = isBlank ? undefined : { spec, replaces: original?.name, range };
  const preview = useQuery("preview", request, { settleMs: 250, ignoresData: true });
  const error =
    refusal?.spec === JSON.stringify(spec) ? refusal.message : preview.isStale ? undefined : preview.error?.message;
  const submit = (): void => {
    if (isBlank || error) return;
    (original ? changeDefinition(original.name, specWith("\n")) : addDefinition(specWith("\n"))).then(
      () => {
        setDraft(key);
        openDialog.value = undefined;
      },
      (thrown: unknown) => setRefusal({ spec: JSON.stringify(spec), message: messageOf(thrown) }),
    );
  };
  const warning = preview.isStale ? undefined : preview.answer?.warnings[0];

  return (
    <div
      class="definition"
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()}
    >
      <div class="definition-head">
        <input
          class="input"
          aria-label="Name"
          placeholder={defaultName}
          spellcheck={false}
          value={draft.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        {lacksInputs && (
          <PathField
            label="Input"
            placeholder="The series that is value"
            path={draft.input ?? ""}
            onPath={(input) => change({ input })}
          />
        )}
        <div class="segments">
          <Button
            label="Expression"
            look="quiet"
            isPressed={language === "expression"}
            onClick={() => change({ language: "expression" })}
          />
          <Button label="Lua" look="quiet" isPressed={language === "lua"} onClick={() => change({ language: "lua" })} />
        </div>
      </div>
      <CodeBox
        spec={{ ...spec, source: typed }}
        error={error}
        onSource={(source) => change({ sources: { ...draft.sources, [language]: source } })}
      />
      {error ? (
        <p class="code-note error" role="alert">
          {error}
        </p>
      ) : (
        <p class={warning ? "code-note warning" : "code-note"}>
          {warning ??
            (lacksInputs && !draft.input ? "Choose the series that is the script's value, above." : HINTS[language])}
        </p>
      )}
      <PreviewCard preview={preview.answer} range={range} isStale={preview.isStale} />
      {original && <Uses name={original.name} isRenamed={spec.name !== original.name} />}
      <footer>
        {original && <DeleteButton name={original.name} />}
        {key in drafts.value && (
          <Button label="Discard changes" icon={Undo2} look="quiet" onClick={() => setDraft(key)} />
        )}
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
