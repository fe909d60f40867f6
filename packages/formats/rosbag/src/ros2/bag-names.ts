// How rosbag2 names the files of a bag: the folder's name, then `_0`, `_1` and so on for each split.
import type { FolderSource } from "@pj/base";

/** A file that holds messages. */
export const MEMBER: RegExp = /\.(db3|mcap)(\.zstd)?$/i;
const DEFAULT_STEM = /^rosbag2_\d{4}(_\d\d){2}-\d\d(_\d\d){2}$/;
/** What lies beside a bag's files and is no recording: hidden files, SQLite's own, and notes. */
const BYSTANDER = /^\.|\.db3-(wal|shm|journal)$|\.(ya?ml|bak|md)$|^(readme|notes?|thumbs)\b/i;

/** The name of one split of a bag, taken apart. */
export interface Split {
  readonly stem: string;
  readonly index: number;
  readonly storage: string;
}

export function splitOf(file: string): Split | undefined {
  const [, stem, index, storage] = /^(.+)_(0|[1-9]\d*)\.(db3|mcap)(?:\.zstd)?$/.exec(file) ?? [];
  return stem ? { stem, index: Number(index), storage: storage! } : undefined;
}

/**
 * Whether a folder with no `metadata.yaml` holds the splits of one bag and no other recording. Other programs also write
 * `run_0.mcap` and `run_1.mcap`, for separate runs, so MCAP files must have the folder's name or rosbag2's default one.
 * The `.db3` files of a renamed folder need only start at 0.
 */
export function claimsFolder({ name, files }: Pick<FolderSource, "name" | "files">): boolean {
  const splits = files.filter((file) => !BYSTANDER.test(file)).map(splitOf);
  const [first] = splits;
  if (!first || splits.length < 2) return false;
  if (!splits.every((split) => split?.stem === first.stem && split.storage === first.storage)) return false;
  if (first.stem === name || DEFAULT_STEM.test(first.stem)) return true;
  return first.storage === "db3" && splits.some((split) => split!.index === 0);
}
