// Tells what depends on a derived series, before it is renamed or deleted.
import { showCount } from "@pj/charts/format";
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { attempt } from "../state/notices.js";
import { removeDefinition, usesOf } from "../work/definitions.js";
import { setDraft } from "./drafts.js";

const listOf = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

/** The definitions that read it, and the plots that show it. */
export function Uses({ name, isRenamed }: { name: string; isRenamed: boolean }): VNode | null {
  const { readers, plotCount } = usesOf(name);
  const users = [...readers, ...(plotCount > 0 ? [showCount(plotCount, "plot")] : [])];
  if (users.length === 0) return null;
  return (
    <p class="note">
      Used by {listOf(users)}
      {isRenamed ? ", which will follow the new name." : "."}
    </p>
  );
}

/** It asks once more if other definitions would go too. */
export function DeleteButton({ name }: { name: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  const { readers } = usesOf(name);
  const remove = (): void => attempt(removeDefinition(name).then(() => setDraft(name)));
  if (!isAsking)
    return (
      <Button
        label="Delete"
        icon={Trash2}
        look="quiet"
        onClick={() => (readers.length > 0 ? setAsking(true) : remove())}
      />
    );
  return (
    <>
      <Button label={`Delete ${listOf([name, ...readers])}`} icon={Trash2} look="danger" onClick={remove} />
      <Button label="Keep" onClick={() => setAsking(false)} />
    </>
  );
}
