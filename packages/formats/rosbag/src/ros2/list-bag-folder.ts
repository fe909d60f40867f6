import { fail, type FolderSource, ok, type ReportView, type Result } from "@pj/base";
import { parseDocument } from "yaml";

const METADATA_FILE = "metadata.yaml";
const MOST_METADATA_BYTES = 16 << 20;
const MEMBER = /\.(db3|mcap)(\.zstd)?$/i;

/** Names the files of a ROS 2 bag: those that its `metadata.yaml` lists or, failing that, those in the folder. */
export async function listBagFolder(folder: FolderSource, report: ReportView): Promise<Result<string[]>> {
  const listed = await readListedFiles(folder);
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
    report.warn(
      "corrupt",
      `${METADATA_FILE} names no file of the folder; its files were read in the order of their names`,
    );
    members = plain(found);
  }
  for (const file of members) {
    if (!isPresent(file)) report.warn("truncated", `${file}, which ${METADATA_FILE} lists, is missing`);
    else if (present.has(`${file}-wal`) && (await folder.open(`${file}-wal`)).size > 0) {
      const remedy = `sqlite3 ${file} "PRAGMA wal_checkpoint"`;
      report.warn("unsupported", `the last messages are still in ${file}-wal, which is not read; run \`${remedy}\``);
    }
  }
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
