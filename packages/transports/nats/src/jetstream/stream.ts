// How a journal maps onto a stream: its subjects, its id, its offsets and its retention.
import { randomUUID } from "node:crypto";
import { JetStreamApiCodes, StorageType, type StreamInfo } from "@nats-io/jetstream";
import { type LogBounds, type LogWriterOptions, PjError } from "@pj/base";
import { ignoreCode, type Server, withRetries } from "./server.js";

const VERSION = "1";
/** JetStream refuses a longer window for repeats than the age that it retains. */
const REPEAT_WINDOW_NS = 120e9;

/** Where the parts of a journal live. Schemas have a stream of their own, which retention leaves alone. */
export function namesOf({ stream }: Server): Record<"messages" | "writer" | "schemas" | "schemaStream", string> {
  const prefix = `pj.journal.${stream}`;
  return {
    messages: `${prefix}.messages`,
    writer: `${prefix}.writer`,
    schemas: `${prefix}.schemas`,
    schemaStream: `${stream}_schemas`,
  };
}

/** The stream's state and settings, if it exists. */
function findStream(server: Server): Promise<StreamInfo | undefined> {
  const { manager, stream } = server;
  return withRetries(server, () => manager.streams.info(stream).catch(ignoreCode(JetStreamApiCodes.StreamNotFound)));
}

/** As `findStream`, for one that must exist. */
export async function getStream(server: Server): Promise<StreamInfo> {
  const info = await findStream(server);
  if (!info) throw new PjError("not-found", "no such stream; check its name");
  return info;
}

/** The journal's id, which the stream's description holds along with the format's version. */
export function idOf({ config }: StreamInfo): string {
  const [, version, id] = /^pj-journal (\S+) (\S+)/.exec(config.description ?? "") ?? [];
  if (id === undefined) throw new PjError("not-a-journal", "the stream is not a journal; name another");
  if (version === VERSION) return id;
  const versions = `pj-journal version ${version}, and this release knows only version ${VERSION}`;
  throw new PjError("unknown-version", `the stream is in the format ${versions}; use a newer release`);
}

/** An offset is a sequence number less one. */
export function boundsOf({ state }: StreamInfo): LogBounds {
  return {
    first: BigInt(state.messages === 0 ? state.last_seq : state.first_seq - 1),
    durable: BigInt(state.last_seq),
  };
}

/** Makes the stream if need be, and sets the limits that are given. Its other settings are the operator's. */
export async function ensureStream(server: Server, { retainNs, maxBytes }: LogWriterOptions): Promise<StreamInfo> {
  const { streams } = server.manager;
  const maxAge = Number(retainNs);
  const limits = {
    ...(retainNs !== undefined && { max_age: maxAge, duplicate_window: Math.min(maxAge, REPEAT_WINDOW_NS) }),
    ...(maxBytes !== undefined && { max_bytes: maxBytes }),
  };
  const found = await findStream(server);
  if (!found) {
    const description = `pj-journal ${VERSION} ${randomUUID()}`;
    const subjects = [namesOf(server).messages];
    return streams.add({ name: server.stream, description, subjects, storage: StorageType.File, ...limits });
  }
  idOf(found);
  return Object.keys(limits).length > 0 ? streams.update(server.stream, limits) : found;
}
