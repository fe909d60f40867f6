// Finds the recordings among the files that a client has sent: a bag's folder is one, and a sidecar goes with its file.
import { blobSource, type ByteSource, bytesSource, type DbcFile, isDbcName, PjError, readDbcFile } from "@pj/base";
import type { FileData } from "@pj/client";
import type { Runtime } from "@pj/runtime";
import type { Source } from "../state/loads.js";

const sourceOf = ({ name, data }: FileData): ByteSource =>
  data instanceof Uint8Array ? bytesSource(name, data) : blobSource(name, data);

/** The DBC files among them, which decode the CAN frames of the others. */
export function dbcOf(files: readonly FileData[]): Promise<DbcFile[]> {
  return Promise.all(files.filter(({ name }) => isDbcName(name)).map((file) => readDbcFile(sourceOf(file))));
}

/** With `folder`, the files are that folder's, and those of no known format are passed over. */
export async function sourcesOf(
  { plugins }: Runtime,
  files: readonly FileData[],
  folder: string | undefined,
): Promise<Source[]> {
  const names = files.map(({ name }) => name);
  const find = (name: string): ByteSource | undefined => {
    const file = files[names.indexOf(name)];
    return file && sourceOf(file);
  };
  if (plugins.forFolder(names, folder)) {
    const open = async (name: string): Promise<ByteSource> =>
      find(name) ?? Promise.reject(new PjError("not-found", `${name} is not among the files; open the whole folder`));
    const whole = { name: folder ?? "bag", files: names, open };
    return [{ name: whole.name, open: () => Promise.resolve(whole) }];
  }
  const isRecording = async (file: FileData): Promise<boolean> =>
    folder === undefined
      ? !plugins.isSidecar(file.name, names) && !isDbcName(file.name)
      : (await plugins.forListedFile(file.name, () => Promise.resolve(sourceOf(file)))) !== undefined;
  const verdicts = await Promise.all(files.map(isRecording));
  return files
    .filter((_, i) => verdicts[i])
    .map((file) => ({
      name: file.name,
      open: () =>
        Promise.resolve({ ...sourceOf(file), openSidecar: (suffix) => Promise.resolve(find(file.name + suffix)) }),
    }));
}
