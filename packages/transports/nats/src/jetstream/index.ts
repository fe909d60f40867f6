// `@pj/nats/jetstream`: a journal that lives in a JetStream stream.
import { errors } from "@nats-io/transport-node";
import type { Log, LogWriter, LogWriterOptions, Result } from "@pj/base";
import { fail, messageOf, ok, PjError, unwrap } from "@pj/base";
import { checkRetention } from "@pj/base/log-rules";
import { connectServer, failureOf, type Server } from "./server.js";
import { StreamLog } from "./stream-log.js";
import { StreamWriter } from "./stream-writer.js";
import { boundsOf, ensureStream, getStream, idOf, namesOf } from "./stream.js";

async function withServer<T>(url: string, code: string, open: (server: Server) => Promise<T>): Promise<Result<T>> {
  let server: Server | undefined;
  try {
    return ok(await open((server = await connectServer(url))));
  } catch (thrown) {
    if (!server) return fail(thrown instanceof PjError ? thrown.code : code, messageOf(thrown));
    await server.connection.close();
    return failureOf(server, code, thrown);
  }
}

/** A writer answers on a subject for as long as it is connected, so a dead one blocks nobody. */
async function claim(server: Server): Promise<void> {
  const { connection } = server;
  const subject = namesOf(server).writer;
  connection.subscribe(subject, {
    callback(error, question) {
      if (!error) question.respond();
    },
  });
  const answer = await connection.request(subject, undefined, { timeout: 2000 }).catch((thrown: unknown) => {
    const isUnheard = thrown instanceof errors.RequestError && thrown.isNoResponders();
    if (!isUnheard && !(thrown instanceof errors.TimeoutError)) throw thrown;
  });
  if (answer) throw new PjError("locked", "the journal is locked by another writer; stop it, or use another stream");
}

/** Opens the journal at `nats://HOST/STREAM` for reading. */
export function openStreamLog(url: string): Promise<Result<Log>> {
  return withServer(url, "read-failed", async (server) => new StreamLog(server, idOf(await getStream(server))));
}

/** Opens the journal at `nats://HOST/STREAM` for writing, and makes the stream if need be. */
export async function openStreamLogWriter(url: string, options: LogWriterOptions = {}): Promise<Result<LogWriter>> {
  const { onState = () => {} } = options;
  onState("starting");
  const opened = await withServer(url, "write-failed", async (server) => {
    unwrap(checkRetention(options));
    await claim(server);
    onState("recovering");
    const info = await ensureStream(server, options);
    return new StreamWriter(server, idOf(info), boundsOf(info).durable, options);
  });
  if (!opened.ok) onState("stopping");
  onState(opened.ok ? "running" : "stopped");
  return opened;
}
