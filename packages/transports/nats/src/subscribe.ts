// Subscribes to core NATS, and stays connected.
import { AuthorizationError, connect, type NatsConnection, type NodeConnectionOptions } from "@nats-io/transport-node";
import { fail, type LoadOptions, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import {
  arrivalTime,
  type Attempt,
  keepConnected,
  parseStreamUrl,
  showAddress,
  type StreamAddress,
} from "@pj/format-kit";

const SUBJECT = /^([^\s.>]+\.)*([^\s.>]+|>)$/;
const CONNECT_TIMEOUT_MS = 3000;
const PING_INTERVAL_MS = 5000;
const MOST_DRAIN_MS = 1000;

/** A user with no password is a token, as in other NATS clients. */
function optionsOf(address: StreamAddress): NodeConnectionOptions {
  const { username, password } = address;
  const credentials = password ? { user: username, pass: password } : username ? { token: username } : {};
  const servers = showAddress({ ...address, path: "" });
  return {
    servers,
    name: "pj",
    reconnect: false,
    timeout: CONNECT_TIMEOUT_MS,
    pingInterval: PING_INTERVAL_MS,
    ...credentials,
  };
}

/** Lets messages that the server has already sent come in, unless it has stopped answering. */
function closeGracefully(connection: NatsConnection): void {
  const timer = setTimeout(() => void connection.close(), MOST_DRAIN_MS);
  void connection.closed().then(() => clearTimeout(timer));
  connection.drain().catch(() => connection.close());
}

async function receive(address: StreamAddress, view: StreamView, attempt: Attempt): Promise<Result> {
  const { path, encoding } = address;
  const connection = await connect(optionsOf(address));
  let outcome = OK;
  connection.subscribe(path || ">", {
    // Core NATS cannot wait: a server cuts off a client that reads slowly, and what is lost then cannot be counted.
    callback(error, message) {
      if (!error)
        return void view.deliver({ topic: message.subject, encoding }, { time: arrivalTime(), payload: message.data });
      outcome = fail("connect-failed", `${showAddress(address)} refused the subscription: ${error.message}`);
      void connection.close();
    },
  });
  if (attempt.signal.aborted) closeGracefully(connection);
  attempt.signal.addEventListener("abort", () => closeGracefully(connection));
  // The server has the subscription once it has answered a ping that was sent after it.
  connection.flush().then(
    () => outcome.ok && attempt.connected(),
    () => connection.close(),
  );
  const error = await connection.closed();
  if (error && outcome.ok) throw error;
  return outcome;
}

/** See `openStream`. */
export function subscribe(url: string, view: StreamView, options: LoadOptions): Result<StreamSource> {
  const parsed = parseStreamUrl(url, 4222, options);
  if (!parsed.ok) return parsed;
  const label = showAddress(parsed.value);
  if (!SUBJECT.test(parsed.value.path || ">"))
    return fail("bad-url", `${label} has no valid subject; write one such as robot.imu, robot.* or robot.>`);
  return ok(
    keepConnected(label, view, (attempt) =>
      receive(parsed.value, view, attempt).catch((thrown: unknown) => {
        if (!(thrown instanceof AuthorizationError)) throw thrown;
        return fail(
          "connect-failed",
          `${label} refused the login; write nats://USER:PASSWORD@HOST or nats://TOKEN@HOST`,
        );
      }),
    ),
  );
}
