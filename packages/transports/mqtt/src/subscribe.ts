import { randomBytes } from "node:crypto";
import { fail, type LoadOptions, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import {
  arrivalTime,
  type Attempt,
  keepConnected,
  parseStreamUrl,
  showAddress,
  type StreamAddress,
} from "@pj/format-kit/internal/stream";
import { connect } from "mqtt";

const FILTER = /^(([^/#+]*|\+)\/)*([^/#+]*|\+|#)$/;
/** CONNACK's codes for a bad user name or password, and for a client that is not authorised. */
const REFUSED_LOGIN = new Set<unknown>([4, 5]);
const CONNECT_TIMEOUT_MS = 5000;
const KEEP_ALIVE_SECONDS = 10;
const MOST_GOODBYE_MS = 1000;

function receive(address: StreamAddress, qos: 0 | 1 | 2, view: StreamView, attempt: Attempt): Promise<Result> {
  const { scheme, host, port, path, username, password, encoding } = address;
  const client = connect({
    protocol: scheme as "mqtt" | "mqtts",
    host,
    port,
    username,
    password,
    clientId: `pj${randomBytes(8).toString("hex")}`,
    reconnectPeriod: 0,
    connectTimeout: CONNECT_TIMEOUT_MS,
    keepalive: KEEP_ALIVE_SECONDS,
  });
  let refusal: string | undefined;
  let failure: Error | undefined;
  let timer: NodeJS.Timeout | undefined;
  // It never waits: a broker drops what a slow client has not read, and tells nobody. The host counts what it drops.
  client.on("message", (topic, payload) => view.deliver({ topic, encoding }, { time: arrivalTime(), payload }));
  client.on("connect", () => {
    client.subscribe(path || "#", { qos }, (error, _granted, answer) => {
      if (!error) return attempt.connected();
      if (answer) refusal = "the subscription; check the filter and this user's rights";
      client.stream.destroy();
    });
  });
  client.on("error", (error) => {
    if (REFUSED_LOGIN.has((error as { code?: unknown }).code))
      refusal = "the login; write mqtt://USER:PASSWORD@HOST/FILTER";
    failure = error;
    client.stream.destroy();
  });
  attempt.signal.addEventListener("abort", () => {
    if (!client.connected) return void client.stream.destroy();
    // The answer comes after all that the broker had already sent.
    client.unsubscribe(path || "#", () => client.end());
    timer = setTimeout(() => client.stream.destroy(), MOST_GOODBYE_MS);
  });
  return new Promise((resolve, reject) => {
    client.once("close", () => {
      clearTimeout(timer);
      client.end(true);
      if (refusal) resolve(fail("connect-failed", `${showAddress(address)} refused ${refusal}`));
      else if (failure) reject(failure);
      else resolve(OK);
    });
  });
}

/** See `openStream`. */
export function subscribe(url: string, view: StreamView, options: LoadOptions): Result<StreamSource> {
  const parsed = parseStreamUrl(url, /^mqtts:/i.test(url) ? 8883 : 1883, options);
  if (!parsed.ok) return parsed;
  const label = showAddress(parsed.value);
  if (!FILTER.test(parsed.value.path))
    return fail("bad-url", `${label} has no valid filter; write one such as robot/imu, robot/+/imu or robot/#`);
  const qos = Number(parsed.value.query.get("qos"));
  if (qos !== 0 && qos !== 1 && qos !== 2)
    return fail("bad-url", `${label} asks for an unknown QoS; write ?qos=0, 1 or 2`);
  return ok(keepConnected(label, view, (attempt) => receive(parsed.value, qos, view, attempt)));
}
