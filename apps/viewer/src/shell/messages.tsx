// The messages that pass by themselves: loads under way, and what the page has done.
import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { notices } from "../state/notices.js";
import { allLoads } from "./alerts.js";
import { Button } from "./controls.js";

/** Failures are alerts instead. */
export function Messages(): VNode {
  return (
    <div class="messages">
      {allLoads()
        .filter(({ failure }) => !failure)
        .map(({ engine, id, name, progress, cancel }) => (
          <div key={`${engine} ${id}`} class="message">
            <p>
              <b>
                Loading {name} <span class="note">{Math.round(100 * progress)}%</span>
              </b>
              <progress value={progress} aria-label={`Loading ${name}`} />
            </p>
            <Button label="Cancel" onClick={cancel} />
          </div>
        ))}
      {notices.value
        .filter(({ isFailure }) => !isFailure)
        .map(({ text }) => (
          <div key={text} class="message notice" role="status">
            <CircleCheck size={16} aria-hidden />
            <p>{text}</p>
          </div>
        ))}
    </div>
  );
}
