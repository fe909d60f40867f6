// Tells the notes and settings in a folder from the recordings beside them.
import { bytesSource, type Plugin, PjError } from "@pj/base";
import { fileSource } from "@pj/files";
import { Runtime } from "@pj/runtime";

/** Notes, settings and reports end in these as often as recordings do. */
const GENERIC_EXTENSION = /\.(?:txt|dat|tab|json)$/i;
const PROBE_BYTES = 65_536;
const SAYS_IT_IS_NO_TABLE = new Set(["unknown-format", "empty-file", "corrupt", "truncated", "bad-message"]);

/**
 * Whether a file that was found in a folder only lies beside the recordings: its extension is generic, and it holds no
 * table, or next to none. In doubt it is a recording, so that loading it reports what is wrong.
 */
export async function isStray(plugins: readonly Plugin[], path: string): Promise<boolean> {
  if (!GENERIC_EXTENSION.test(path)) return false;
  try {
    const file = await fileSource(path);
    const start = bytesSource(file.name, await file.read(0, PROBE_BYTES));
    const { topics, warnings } = await new Runtime({ plugins }).load(start);
    const rowCount = topics.reduce((sum, topic) => sum + topic.rowCount, 0);
    // A lone row with a stamp is a summary of a run. Many rows with none may be a run that needs `timeColumn`.
    const fewestRows = warnings.some(({ code }) => code === "no-time-column") ? 20 : 2;
    return rowCount < fewestRows && start.size === file.size;
  } catch (thrown) {
    return thrown instanceof PjError && SAYS_IT_IS_NO_TABLE.has(thrown.code);
  }
}
