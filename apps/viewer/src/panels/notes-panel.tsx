// The Notes tab: the user's own notes on the time axis.
import { showDuration } from "@pj/charts/format";
import { MessageSquarePlus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, ValueField } from "../shell/controls.js";
import { openDialog } from "../state/open-views.js";
import { notes } from "../work/board.js";
import { editNote } from "../work/tabs.js";
import { Listing, TimeLink } from "./listing.js";

/** Each can be edited in place. */
export function NotesPanel(): VNode {
  return (
    <Listing
      listing={{ items: notes.value, total: notes.value.length }}
      message="A note stands at the cursor, or spans the two cursors. It shows in plots and pictures, and is saved with the layout."
      controls={
        <Button
          label="Add note"
          hint="At the cursor (A)"
          icon={MessageSquarePlus}
          onClick={() => (openDialog.value = "note")}
        />
      }
      lineOf={(note) => (
        <>
          <TimeLink time={BigInt(note.from)} />
          <ValueField label="Note" look="wide" text={note.text} onText={(text) => editNote(note, text.trim())} />
          {note.to !== undefined && <span class="note">for {showDuration(BigInt(note.to) - BigInt(note.from))}</span>}
          <Button label={`Remove the note ${note.text}`} icon={Trash2} look="icon" onClick={() => editNote(note, "")} />
        </>
      )}
    />
  );
}
