// The plugin for ROS bags. Each reader loads on first use.
import { type ByteSource, fail, type FolderSource, type PluginManifest, type Result, type SourceView } from "@pj/base";

export { claimsFolder } from "./ros2/bag-names.js";

const BAG_MAGIC = "#ROSBAG V";
const SQLITE_MAGIC = "SQLite format 3\0";

/** Claims ROS 1 bags, ROS 2 bags in SQLite, and the folders of ROS 2 bags. */
export const manifest: PluginManifest = {
  name: "rosbag",
  contractVersion: 1,
  magic: [BAG_MAGIC, SQLITE_MAGIC],
  extensions: [".bag", ".db3", ".db3.zstd"],
  sidecars: ["-wal", "-shm"],
  folderMarker: "metadata.yaml",
};

/** Reads a `.bag` or a `.db3` file, and leaves the decoding of its messages to the host's parsers. */
export async function readFile(file: ByteSource, view: SourceView): Promise<Result> {
  const unpacked = await (await import("@pj/format-kit/container")).unpackFile(file, view);
  if (!unpacked.ok) return unpacked;
  const source = unpacked.value;
  const start = String.fromCharCode(...(await source.read(0, Math.min(source.size, SQLITE_MAGIC.length))));
  if (start.startsWith(BAG_MAGIC)) return (await import("./ros1/read-bag.js")).readBag(source, view);
  // After a power cut the file itself may be empty or all zeros, with the whole database in its write-ahead log.
  const mayBeInLog = /^\0*$/.test(start) && (await file.openSidecar?.("-wal"))?.size;
  if (start === SQLITE_MAGIC || mayBeInLog) return (await import("./ros2/read-db3.js")).readDb3(source, view);
  if (source.size === 0) return fail("empty-file", "the file is empty");
  return fail("unknown-format", 'it is not a ROS bag: it starts with neither "#ROSBAG" nor "SQLite format 3"');
}

/** Names the `.db3` or `.mcap` files of a ROS 2 bag, in order. */
export async function listFolder(folder: FolderSource, view: SourceView): Promise<Result<string[]>> {
  return (await import("./ros2/list-bag-folder.js")).listBagFolder(folder, view);
}
