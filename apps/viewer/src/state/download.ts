// Hands the user a file, or asks for some.
import { status } from "./connection.js";
import { attempt } from "./notices.js";

/** Asks the user for files. */
export function pickFiles(
  options: { multiple?: boolean; accept?: string },
  use: (files: File[]) => Promise<unknown>,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.addEventListener("change", () => attempt(use([...input.files!])));
  input.click();
}

/** Hands the user a file, and gives its name: that of the first dataset, and then an ending. */
export function download(ending: string, parts: BlobPart[]): string {
  const stem = (status.value?.datasets[0]?.name ?? "pj").replace(/\.[a-z]\w*$/i, "");
  const name = (stem + ending).replaceAll(/[^\p{L}\p{N}_.-]+/gu, "-");
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}
