// The button, field and dialog that the page is built from.
import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openDialog } from "../state/open-views.js";

interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** `icon` shows no text. */
  readonly look?: "icon" | "quiet" | "plain" | "primary" | "danger";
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
  readonly placeholder?: string;
  /** By default it is as wide as its text. */
  readonly look?: "wide";
  readonly takesFocus?: boolean;
  /** Takes what was typed, or tells what is wrong with it. */
  readonly onText: (text: string) => string | void;
  readonly onLeave?: () => void;
}

/** Shows a value that may change at any time. What the user types takes effect on Enter or on leaving, and Escape drops it. */
export function ValueField({ label, text, placeholder, look, takesFocus, onText, onLeave }: FieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // A ref, since Enter and the blur that follows it come before the next render.
  const isTyped = useRef(false);
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    input.current!.focus();
    input.current!.select();
  }, []);
  const take = (): boolean => {
    const wrong = (isTyped.current && onText(input.current!.value)) || undefined;
    isTyped.current = wrong !== undefined;
    setFault(wrong);
    input.current!.setCustomValidity(wrong ?? "");
    return wrong === undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    // Escape would also close a dialog that the field is in.
    if (isTyped.current) event.preventDefault();
    if (event.key === "Escape") isTyped.current = false;
    if (take()) input.current!.blur();
    else input.current!.reportValidity();
  };
  const onBlur = (): void => {
    // Text that makes no sense stays, marked, so that it does not seem to have been taken.
    if (!take()) return;
    setDraft(undefined);
    onLeave?.();
  };
  const shown = draft ?? text;
  return (
    <input
      ref={input}
      class={look === "wide" ? "input" : "value-field"}
      aria-label={label}
      aria-invalid={fault !== undefined}
      title={fault ?? label}
      placeholder={placeholder}
      spellcheck={false}
      style={look ? undefined : { width: `${Math.max(6, shown.length) + 2}ch` }}
      value={shown}
      onFocus={() => setDraft(shown)}
      onInput={(event) => {
        isTyped.current = true;
        setDraft(event.currentTarget.value);
      }}
      onBlur={onBlur}
      onKeyDown={onKeyDown}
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
