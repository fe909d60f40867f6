// What the name of a recording gives: the short name of its dataset, and the topic of its table.

/** An extension, any suffix of compression after it, and the `_2` or `#2` that sets two datasets of one file apart. */
const ENDING = /(?<=[^/\\])\.[^./\\]*(?:\.(?:gz|gzip|zstd?)(?:[_#]\d+)*)?$/i;

/** `day/run.csv`, `day/run.csv.gz` and `day/run.csv#2` all give `day/run`. */
export function withoutExtension(name: string): string {
  return name.replace(ENDING, "");
}

/** The topic of the recording with this name, if that is a table: its file's name, without folder or extension. */
export function tableTopicOf(recording: string): string {
  return withoutExtension(recording.replace(/^.*[/\\]/s, ""));
}
