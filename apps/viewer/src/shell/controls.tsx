// The button, field and dialog that the page is built from.
import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openDialog } from "../state/open-views.js";

interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** `icon` shows no text. */
  readonly look?: "icon" | "quiet" | "plain" | "primary";
  readonly hint?: string;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  readonly onClick: () => void;
}

/** A button. One that shows only an icon still has a name, and a tooltip. */
export function Button({
  label,
  icon: Icon,
  look = "plain",
  hint,
  isPressed,
  isDisabled,
  onClick,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={hint ?? (look === "icon" ? label : undefined)}
      aria-label={label}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={(event) => {
        event.stopPropagation();
        // After a click with the pointer, the space bar should play, and not press the button again.
        if (event.detail > 0 && !event.currentTarget.closest("dialog")) event.currentTarget.blur();
        onClick();
      }}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {look !== "icon" && <span>{label}</span>}
    </button>
  );
}

interface FieldProps {
  readonly label: string;
  readonly text: string;
  /** Takes what was typed, and tells whether it made sense. */
  readonly onEnter: (text: string) => boolean;
}

/** Shows a value that may change at any time, and lets the user type another and press Enter. */
export function ValueField({ label, text, onEnter }: FieldProps): VNode {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const [isWrong, setWrong] = useState(false);
  const shown = draft ?? text;
  return (
    <input
      class="value-field"
      aria-label={label}
      aria-invalid={isWrong}
      title={label}
      spellcheck={false}
      style={{ width: `${Math.max(6, shown.length) + 2}ch` }}
      value={shown}
      onFocus={() => setDraft(text)}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={() => {
        setDraft(undefined);
        setWrong(false);
      }}
      onKeyDown={({ key, currentTarget: input }) => {
        if (key === "Enter" && !onEnter(input.value)) setWrong(true);
        else if (key === "Enter" || key === "Escape") input.blur();
      }}
    />
  );
}

/** A modal dialog, which closes with Escape. */
export function Dialog({ title, kind, children }: { title: string; kind: string; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class={`dialog ${kind}`} aria-label={title} onClose={() => (openDialog.value = undefined)}>
      <header>
        <h2>{title}</h2>
        <Button label="Close" icon={X} look="icon" onClick={() => dialog.current!.close()} />
      </header>
      {children}
    </dialog>
  );
}
