// The messages in the corner of the page.
import type { LoadStatus } from "@pj/client";
import { CircleAlert, CircleCheck, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { ask, status } from "../state/connection.js";
import { attempt, dismiss, notices } from "../state/notices.js";
import { askReadingOptions, chosenOptions, inControls, namesReadingOption } from "../state/reading-options.js";
import { Button } from "./controls.js";

function Message({
  title,
  text,
  isFailure,
  onDismiss,
  children,
}: {
  title?: string;
  text: string;
  isFailure: boolean;
  onDismiss: () => void;
  children?: ComponentChildren;
}): VNode {
  const Icon = isFailure ? CircleAlert : CircleCheck;
  return (
    <div class={isFailure ? "message failure" : "message"} role={isFailure ? "alert" : "status"}>
      <Icon size={16} aria-hidden />
      <p>
        {title && <b>{title}</b>}
        {inControls(text)}
        {children}
      </p>
      <Button label="Dismiss" icon={X} look="icon" onClick={onDismiss} />
    </div>
  );
}

function Load({ id, name, progress, failure, canRetry }: LoadStatus): VNode {
  const cancel = (): void => attempt(ask("cancelLoad", { id }));
  if (failure !== undefined) {
    const { message } = failure;
    const text = message.startsWith(`${name}: `) ? message.slice(name.length + 2) : message;
    const choose = (): void => askReadingOptions({ name, loadId: id, reason: text });
    // A retry may fail over what was chosen, in words that name no option.
    const mayHelp = canRetry && (namesReadingOption(text) || chosenOptions.has(name));
    return (
      <Message title={name} text={text} isFailure onDismiss={cancel}>
        {mayHelp && <Button label="Reading options" onClick={choose} />}
      </Message>
    );
  }
  return (
    <div class="message">
      <p>
        <b>
          Loading {name} <span class="note">{Math.round(100 * progress)}%</span>
        </b>
        <progress value={progress} aria-label={`Loading ${name}`} />
      </p>
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}

/** Loads under way, their failures, and notices. */
export function Messages(): VNode {
  return (
    <div class="messages">
      {status.value?.loads.map((load) => (
        <Load key={load.id} {...load} />
      ))}
      {notices.value.map((notice) => (
        <Message key={notice.text} {...notice} onDismiss={() => dismiss(notice)} />
      ))}
    </div>
  );
}
