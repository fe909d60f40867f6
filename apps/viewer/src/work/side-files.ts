// The files that go with recordings: layouts and rules.
import { unwrap } from "@pj/base";
import { formatLayout, parseLayout } from "@pj/client/layout";
import { download, pickFiles } from "../state/download.js";
import { notify } from "../state/notices.js";
import { openPanel } from "../state/open-views.js";
import { edit } from "./history.js";
import { applyLayout, currentLayout } from "./layouts.js";

/** A file's kind is told from this much of its start. */
const HEAD_BYTES = 65_536;

/** Unlike `text()`, a reader goes by a byte-order mark. */
function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => (reader.error ? reject(reader.error) : resolve(reader.result as string)));
    reader.readAsText(blob);
  });
}

/** If the file is no layout this throws, and nothing changes. */
async function openLayout(file: File): Promise<void> {
  const leftOut: string[] = [];
  await applyLayout(unwrap(parseLayout(await textOf(file), (message) => leftOut.push(message))));
  if (leftOut.length > 0) notify(`${file.name}: ${leftOut.join(" · ")}`, true);
}

async function openRules(file: File): Promise<void> {
  const text = await textOf(file);
  // A letter that was replaced would make a comparison with text false, and so its rule pass.
  if (/[\0\uFFFD]/.test(text)) throw new Error(`${file.name} is not UTF-8 text; save it as UTF-8.`);
  edit("open rules", { rules: text });
  openPanel.value = "Rules";
}

/** What opens a file, if it is a layout or rules. */
export async function openerOf(file: File): Promise<(() => Promise<void>) | undefined> {
  if (!/\.(json|xml|ya?ml)$/i.test(file.name)) return undefined;
  const head = await textOf(file.slice(0, HEAD_BYTES));
  if (/\.ya?ml$/i.test(file.name)) return /^(rules|derive)\s*:/m.test(head) ? () => openRules(file) : undefined;
  return /"format"\s*:\s*"pj-layout"|<tabbed_widget\b/.test(head) ? () => openLayout(file) : undefined;
}

/** Downloads the layout. */
export function saveLayout(): void {
  download(".layout.json", [formatLayout(currentLayout())]);
}

/** Asks for a layout file, and shows it. */
export function loadLayout(): void {
  pickFiles({ accept: ".json,.xml" }, ([file]) => openLayout(file!));
}

/** Asks for a rules file, and holds the runs to it. */
export function loadRules(): void {
  pickFiles({ accept: ".yaml,.yml,.json" }, ([file]) => openRules(file!));
}
