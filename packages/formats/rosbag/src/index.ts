import {
  type ByteSource,
  CONTRACT_VERSION,
  fail,
  type FolderSource,
  type PluginManifest,
  type Result,
  type SourceView,
} from "@pj/base";

const BAG_MAGIC = "#ROSBAG V";
const SQLITE_MAGIC = "SQLite format 3\0";

/** Claims ROS 1 bags, ROS 2 bags in SQLite, and the folders of ROS 2 bags. */
export const manifest: PluginManifest = {
  name: "rosbag",
  contractVersion: CONTRACT_VERSION,
  magic: [BAG_MAGIC, SQLITE_MAGIC],
  extensions: [".bag", ".db3", ".db3.zstd"],
  folderMarker: "metadata.yaml",
};

/** Reads a `.bag` or a `.db3` file, and leaves the decoding of its messages to the host's parsers. */
export async function readFile(file: ByteSource, view: SourceView): Promise<Result> {
  const unpacked = await (await import("@pj/format-kit/internal/container")).unpackFile(file, view);
  if (!unpacked.ok) return unpacked;
  const source = unpacked.value;
  if (source.size === 0) return fail("empty-file", "the file is empty");
  const start = String.fromCharCode(...(await source.read(0, Math.min(source.size, SQLITE_MAGIC.length))));
  if (start.startsWith(BAG_MAGIC)) return (await import("./ros1/read-bag.js")).readBag(source, view);
  if (start === SQLITE_MAGIC) return (await import("./ros2/read-db3.js")).readDb3(source, view);
  return fail("unknown-format", 'it is not a ROS bag: it starts with neither "#ROSBAG" nor "SQLite format 3"');
}

/** Names the `.db3` or `.mcap` files of a ROS 2 bag, in order. */
export async function listFolder(folder: FolderSource, view: SourceView): Promise<Result<string[]>> {
  return (await import("./ros2/list-bag-folder.js")).listBagFolder(folder, view);
}
