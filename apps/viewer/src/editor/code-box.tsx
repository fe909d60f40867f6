// The text box of a definition, which completes names and marks an error in place.
import type { DerivedSpec } from "@pj/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { catalog } from "../state/connection.js";
import { complete } from "./completion.js";
import { locateError } from "./locate-error.js";

interface CodeBoxProps {
  readonly spec: DerivedSpec;
  readonly error: string | undefined;
  readonly onSource: (source: string) => void;
}

/** Each line as an element, with its part of a fault marked. */
function linesOf(source: string, fault: ReturnType<typeof locateError>): VNode[] {
  let offset = 0;
  return source.split("\n").map((line, i) => {
    const [start, end] = [fault?.start ?? 0, fault?.end ?? 0].map((at) => Math.max(0, at - offset));
    offset += line.length + 1;
    const marked = line.slice(start, end);
    return (
      <div key={i}>
        {line.slice(0, start)}
        {marked && <mark>{marked}</mark>}
        {line.slice(end)}
      </div>
    );
  });
}

/** A text area that completes paths, and underlines what an error is about. */
export function CodeBox({ spec, error, onSource }: CodeBoxProps): VNode {
  const { source, language } = spec;
  const area = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number | undefined>(undefined);
  const [current, setCurrent] = useState(0);
  const completion = useMemo(
    () => (caret === undefined ? undefined : complete(catalog.peek(), spec, caret)),
    [source, caret],
  );
  const choices = completion?.choices ?? [];
  const fault = error === undefined ? undefined : locateError(spec, error);
  // The dialog takes the focus when it opens, which is after this effect.
  useLayoutEffect(() => queueMicrotask(() => area.current?.focus()), [language]);

  const accept = (text: string): void => {
    area.current!.setRangeText(text, completion!.start, completion!.end, "end");
    onSource(area.current!.value);
    setCaret(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (choices.length === 0 || event.ctrlKey || event.metaKey) return;
    if (key === "ArrowDown" || key === "ArrowUp")
      setCurrent((current + (key === "ArrowDown" ? 1 : choices.length - 1)) % choices.length);
    else if (key === "Enter" || key === "Tab") accept(choices[current]!.text);
    else if (key === "Escape") setCaret(undefined);
    else return key === "ArrowLeft" || key === "ArrowRight" ? setCaret(undefined) : undefined;
    event.preventDefault();
  };

  return (
    <div class={`code-box ${language}`}>
      {/* This copy lies under the text area, gives it its height, and carries the underline and the line numbers. */}
      <pre aria-hidden>{linesOf(source, fault)}</pre>
      <textarea
        ref={area}
        aria-label="Definition"
        aria-invalid={error !== undefined}
        aria-activedescendant={choices.length > 0 ? `choice-${current}` : undefined}
        placeholder={language === "lua" ? "return value * 2" : "{setpoint/roll} - {rpy/roll}"}
        spellcheck={false}
        value={source}
        onKeyDown={onKeyDown}
        onBlur={() => setCaret(undefined)}
        onPointerDown={() => setCaret(undefined)}
        onInput={({ currentTarget }) => {
          onSource(currentTarget.value);
          setCaret(currentTarget.selectionStart);
          setCurrent(0);
        }}
      />
      {choices.length > 0 && (
        <ul class="choices" role="listbox" aria-label="Completions" onMouseDown={(event) => event.preventDefault()}>
          {choices.map(({ label, text }, i) => (
            <li key={label} id={`choice-${i}`} role="option" aria-selected={i === current} onClick={() => accept(text)}>
              {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
