// Turns what a page has at hand, files and objects, into the plain data of a request.
import { messageOf, PjError, type Timestamp, type Value } from "@pj/base";
import type { Connection } from "./connection.js";
import type { FileData, RequestOf } from "./protocol/api.js";
import { tooLong } from "./transport/socket.js";

/** A file, several (such as a `FileList`), bytes, or a path or URL that the server's owner allows. */
export type Input = Blob | Iterable<File> | Uint8Array | ArrayBuffer | string | URL;

/** A time, and a value for each field that has one then. */
export interface Row {
  readonly time: Timestamp;
  readonly [field: string]: Value | null | undefined;
}

function fileOf(input: unknown, name = "data"): FileData {
  if (input instanceof Blob) return { name: (input as Partial<File>).name ?? name, data: input };
  if (input instanceof Uint8Array) return { name, data: input };
  if (input instanceof ArrayBuffer) return { name, data: new Uint8Array(input) };
  throw new PjError("bad-argument", "this cannot be opened; pass a File, a list of them, bytes, or a URL");
}

async function readWhole({ name, data }: FileData): Promise<FileData> {
  try {
    return { name, data: data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data };
  } catch (cause) {
    throw new PjError("read-failed", `${name} cannot be read (${messageOf(cause)}); pick it again`, { cause });
  }
}

/** An address, or files in a form that the connection can carry. */
export async function inputOf(
  { transport, requestBytes }: Connection,
  input: Input,
  name: string | undefined,
): Promise<RequestOf<"open">["input"]> {
  if (typeof input === "string" || input instanceof URL) return String(input);
  const isList = !(input instanceof Uint8Array) && Symbol.iterator in Object(input);
  const files = (isList ? [...(input as Iterable<File>)] : [input]).map((file) => fileOf(file, name));
  const bytes = files.reduce((sum, { data }) => sum + (data instanceof Blob ? data.size : data.length), 0);
  if (bytes > requestBytes) throw tooLong(bytes, requestBytes);
  return transport.carriesBlobs ? files : Promise.all(files.map(readWhole));
}

/** A row as parallel lists. `undefined` leaves a field out, as `null` does. */
export function listsOf({ time, ...fields }: Row): RequestOf<"appendRows">["rows"][number] {
  return {
    time,
    paths: Object.keys(fields),
    values: Object.values(fields).map((value): Value | null => value ?? null),
  };
}
