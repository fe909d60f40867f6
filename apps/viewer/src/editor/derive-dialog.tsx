// The dialog that lists the derived series, and edits one of them.
import { Pencil, Plus, SquareFunction, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../shell/controls.js";
import { status } from "../state/connection.js";
import { DefinitionForm } from "./definition-form.js";
import { drafts } from "./drafts.js";

let lastChosen: string | undefined;

/** The derived series, and the editor for one of them. */
export function DeriveDialog(): VNode {
  // The dialog opens on the definition that was left half edited, and otherwise on a new one.
  const [chosen, setChosen] = useState(lastChosen !== undefined && lastChosen in drafts.value ? lastChosen : undefined);
  lastChosen = chosen;
  const derived = status.value?.derived ?? [];
  const original = derived.find(({ name }) => name === chosen);
  return (
    <Dialog title="Derived series" kind="derive">
      <div class="derive-body">
        <nav aria-label="Definitions">
          <Button
            label="New series"
            icon={Plus}
            look="quiet"
            isPressed={!original}
            onClick={() => setChosen(undefined)}
          />
          {derived.map(({ name, problem }) => (
            <Button
              key={name}
              label={name}
              icon={name in drafts.value ? Pencil : problem ? TriangleAlert : SquareFunction}
              hint={problem}
              look="quiet"
              isPressed={name === chosen}
              onClick={() => setChosen(name)}
            />
          ))}
        </nav>
        <DefinitionForm key={original?.name} original={original} />
      </div>
    </Dialog>
  );
}
