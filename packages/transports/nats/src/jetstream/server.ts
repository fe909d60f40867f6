// The connection to a JetStream server, and requests that outlast its restart.
import { setTimeout as sleep } from "node:timers/promises";
import { JetStreamApiError, jetstreamManager, type JetStreamManager } from "@nats-io/jetstream";
import { connect, errors, type NatsConnection } from "@nats-io/transport-node";
import { fail, type Failure, messageOf, PjError, unwrap } from "@pj/base";
import { parseStreamUrl, showAddress } from "@pj/format-kit";

/** How long a server that has gone away is waited for. */
const MOST_OUTAGE_MS = 30_000;
const RETRY_MS = 250;

/** A connection, and the stream that its URL names. */
export interface Server {
  /** The URL, without its secrets. */
  readonly address: string;
  readonly stream: string;
  readonly connection: NatsConnection;
  readonly manager: JetStreamManager;
}

/** Connects to `nats://[USER:PASSWORD@ or TOKEN@]HOST[:PORT]/STREAM`. */
export async function connectServer(url: string): Promise<Server> {
  const parsed = unwrap(parseStreamUrl(url, 4222, {}));
  const { path: stream, username, password } = parsed;
  const address = showAddress(parsed);
  if (!/^[\w-]{1,128}$/.test(stream))
    throw new PjError("bad-url", `${address} names no stream; write nats://HOST/STREAM, in letters, digits, - and _`);
  const connection = await connect({
    servers: showAddress({ ...parsed, path: "" }),
    ...(password === undefined ? { token: username } : { user: username, pass: password }),
    timeout: 5000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: RETRY_MS,
    noEcho: true,
    noAsyncTraces: true,
  }).catch((thrown: unknown) => {
    const advice = "check that the server runs, and the user and password";
    throw new PjError("connect-failed", `cannot connect to ${address} (${messageOf(thrown)}); ${advice}`);
  });
  if (connection.info?.jetstream)
    return { address, stream, connection, manager: await jetstreamManager(connection, { checkAPI: false }) };
  await connection.close();
  throw new PjError("unsupported", `${address}: the server has no JetStream; start it with nats-server -js`);
}

/** What was thrown, as a failure that names the stream. `code` is for what has none of ours. */
export function failureOf({ address }: Server, code: string, thrown: unknown): Failure {
  return fail(thrown instanceof PjError ? thrown.code : code, `${address}: ${messageOf(thrown)}`);
}

/** Gives `undefined` for the server's answer with one code, such as "not found", and passes on other errors. */
export function ignoreCode(code: number): (thrown: unknown) => undefined {
  return (thrown) => {
    if (thrown instanceof JetStreamApiError && thrown.code === code) return undefined;
    throw thrown;
  };
}

function isOutage(thrown: unknown): boolean {
  if (thrown instanceof JetStreamApiError || thrown instanceof PjError) return false;
  const { cause } = thrown as Error;
  return thrown instanceof errors.TimeoutError || [thrown, cause].some((each) => each instanceof errors.RequestError);
}

/** Repeats a request, which must be safe to repeat, while the server is away. */
export async function withRetries<T>({ connection }: Server, request: () => Promise<T>): Promise<T> {
  for (const deadlineMs = performance.now() + MOST_OUTAGE_MS; ; await sleep(RETRY_MS)) {
    try {
      return await request();
    } catch (thrown) {
      if (!isOutage(thrown) || connection.isClosed()) throw thrown;
      if (performance.now() > deadlineMs) {
        const why = `the server has not answered for ${MOST_OUTAGE_MS / 1000} s (${messageOf(thrown)})`;
        throw new PjError("connect-failed", `${why}; check it and the network`);
      }
    }
  }
}
