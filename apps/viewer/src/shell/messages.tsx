import type { LoadStatus } from "@pj/viewer-backend/protocol";
import { CircleAlert, CircleCheck, X } from "lucide-preact";
import type { VNode } from "preact";
import { ask, status } from "../state/connection.js";
import { attempt, dismiss, notices } from "../state/notices.js";
import { Button } from "./controls.js";

function Message({
  title,
  text,
  isFailure,
  onDismiss,
}: {
  title?: string;
  text: string;
  isFailure: boolean;
  onDismiss: () => void;
}): VNode {
  const Icon = isFailure ? CircleAlert : CircleCheck;
  return (
    <div class={isFailure ? "message failure" : "message"} role={isFailure ? "alert" : "status"}>
      <Icon size={16} aria-hidden />
      <p>
        {title && <b>{title}</b>}
        {text}
      </p>
      <Button label="Dismiss" icon={X} look="icon" onClick={onDismiss} />
    </div>
  );
}

function Load({ id, name, progress, failure }: LoadStatus): VNode {
  const cancel = (): void => attempt(ask("cancelLoad", { id }));
  if (failure !== undefined) {
    const text = failure.startsWith(`${name}: `) ? failure.slice(name.length + 2) : failure;
    return <Message title={name} text={text} isFailure onDismiss={cancel} />;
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
