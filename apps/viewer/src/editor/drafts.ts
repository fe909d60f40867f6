// What has been typed into the editor and not yet saved. It outlasts the dialog, and a reload of the page.
import type { DerivedSpec } from "@pj/client";
import { type Signal, signal } from "@preact/signals";

/** A definition that is being written. */
export interface Draft {
  readonly name: string;
  readonly language: DerivedSpec["language"];
  readonly sources: Readonly<Record<DerivedSpec["language"], string>>;
  /** The series for a script that names none. */
  readonly input?: string | undefined;
}

/** By the name of the definition that each changes. That of a new one is under the empty name. */
export const drafts: Signal<Readonly<Record<string, Draft>>> = signal({});

/** Keeps a draft or, with none, drops it. */
export function setDraft(key: string, draft?: Draft): void {
  const { [key]: _old, ...others } = drafts.value;
  drafts.value = draft ? { ...others, [key]: draft } : others;
}
