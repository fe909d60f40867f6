// Finds the files of a ROS 2 bag, and their order.
import { fail, type FolderSource, ok, type ReportView, type Result } from "@pj/base";
import { parseDocument } from "yaml";
import { MEMBER, type Split, splitOf } from "./bag-names.js";

const METADATA_FILE = "metadata.yaml";
const MOST_METADATA_BYTES = 16 << 20;

/** Names the files of a ROS 2 bag: those that its `metadata.yaml` lists or, failing that, those in the folder. */
export async function listBagFolder(folder: FolderSource, report: ReportView): Promise<Result<string[]>> {
  const hasMetadata = folder.files.includes(METADATA_FILE);
  const listed = hasMetadata ? await readListedFiles(folder) : undefined;
  const found = folder.files
    .filter((file) => MEMBER.test(file))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  if (found.length === 0) {
    return fail(
      listed ? "not-found" : "unknown-format",
      `the folder has a ${METADATA_FILE}, but no .db3 or .mcap file`,
    );
  }

  const present = new Set(folder.files);
  const isPresent = (file: string): boolean => present.has(file) || present.has(`${file}.zstd`);
  const plain = (files: string[]): string[] => [...new Set(files.map((file) => file.replace(/\.zstd$/i, "")))];
  let members = plain(listed ?? []);
  if (!members.some(isPresent)) {
    // Nothing is lost with the file, which a recorder writes only when it ends in good order.
    if (hasMetadata)
      report.warn(
        "corrupt",
        `${METADATA_FILE} names no file of the folder; its files were read in the order of their names`,
      );
    members = plain(found);
  }
  for (const file of members)
    if (!isPresent(file)) report.warn("truncated", `${file}, which ${METADATA_FILE} lists, is missing`);
  // A recorder that crashed may have gone on to further files after it last wrote the list.
  const last = splitOf(members.at(-1)!);
  const isLater = (split: Split | undefined): boolean =>
    !!last && split?.stem === last.stem && split.index > last.index;
  members = plain([...members, ...found.filter((file) => isLater(splitOf(file)))]);
  return ok(members.filter(isPresent).map((file) => (present.has(file) ? file : `${file}.zstd`)));
}

async function readListedFiles(folder: FolderSource): Promise<string[] | undefined> {
  const source = await folder.open(METADATA_FILE);
  if (source.size > MOST_METADATA_BYTES) return undefined;
  const text = new TextDecoder().decode(await source.read(0, source.size));
  try {
    const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false });
    const root = document.toJS() as { rosbag2_bagfile_information: { relative_file_paths: string[] } };
    // Early versions put the folder's name in front of each file's.
    const files = root.rosbag2_bagfile_information.relative_file_paths.map((path) => path.split(/[/\\]/).at(-1)!);
    return document.errors.length === 0 ? files : undefined;
  } catch {
    // It has another shape, or nests too deeply to be read.
    return undefined;
  }
}
