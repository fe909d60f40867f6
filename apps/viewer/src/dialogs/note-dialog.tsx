// The dialog that puts a note on the time axis.
import { showExactTime } from "@pj/charts/format";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../shell/controls.js";
import { openDialog } from "../state/open-views.js";
import { betweenCursors, cursor } from "../state/timeline.js";
import { addNote } from "../work/tabs.js";

/** The note stands at the cursor, or spans the two. */
export function NoteDialog(): VNode {
  const [text, setText] = useState("");
  const span = betweenCursors.value;
  const add = (): void => {
    if (text.trim() === "") return;
    addNote(text.trim());
    openDialog.value = undefined;
  };
  const where = span
    ? `from ${showExactTime(span.min)} to ${showExactTime(span.max)}`
    : `at ${showExactTime(cursor.value)}`;
  return (
    <Dialog title={`Note ${where}`} kind="note-form">
      <footer>
        <input
          class="input"
          aria-label="Text"
          autofocus
          placeholder="What happened here?"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && add()}
        />
        <Button label="Add note" look="primary" isDisabled={text.trim() === ""} onClick={add} />
      </footer>
    </Dialog>
  );
}
