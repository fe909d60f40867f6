// Finds the recordings among the files that a client has sent: a bag's folder is one, and a sidecar goes with its file.
import { blobSource, type ByteSource, bytesSource, PjError } from "@pj/base";
import type { FileData } from "@pj/client";
import type { Runtime } from "@pj/runtime";
import type { Source } from "../state/loads.js";

const sourceOf = ({ name, data }: FileData): ByteSource =>
  data instanceof Uint8Array ? bytesSource(name, data) : blobSource(name, data);

/** With `folder`, the files are that folder's, and those of no known format are passed over. */
export function sourcesOf({ plugins }: Runtime, files: readonly FileData[], folder: string | undefined): Source[] {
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
  const isRecording = ({ name }: FileData): boolean =>
    folder === undefined ? !plugins.isSidecar(name, names) : plugins.forFile(name, new Uint8Array(0)) !== undefined;
  return files.filter(isRecording).map((file) => ({
    name: file.name,
    open: () =>
      Promise.resolve({ ...sourceOf(file), openSidecar: (suffix) => Promise.resolve(find(file.name + suffix)) }),
  }));
}
