// One subscription to a broker, over as many connections as it takes. Section numbers are those of MQTT 3.1.1.
import { randomBytes } from "node:crypto";
import { fail, OK, type Result, type StreamView } from "@pj/base";
import { arrivalTime, type Attempt, showAddress, type StreamAddress } from "@pj/format-kit";
import { type Certificates, explainTlsFailure } from "@pj/format-kit/node";
import { connect, type IClientOptions, type IPublishPacket, type MqttClient, Store } from "mqtt";
import { asJson } from "./plain-payload.js";
import { DuplicateFilter } from "./duplicate-filter.js";

/** CONNACK's codes for a bad user name or password, and for a client that is not authorised. */
const REFUSED_LOGIN = new Set<unknown>([4, 5]);
const CONNECT_TIMEOUT_MS = 5000;
const KEEP_ALIVE_SECONDS = 10;
const CLOSE_TIMEOUT_MS = 1000;

function closed(client: MqttClient): Promise<void> {
  return new Promise((resolve) => client.once("close", () => client.end(true, () => resolve())));
}

/** With QoS 1 or 2, the broker keeps the session under its client id, and queues messages while it is away (3.1.2.4). */
export class Session {
  readonly #address: StreamAddress;
  readonly #qos: 0 | 1 | 2;
  readonly #view: StreamView;
  readonly #options: IClientOptions;
  readonly #duplicates = new DuplicateFilter();
  /** QoS 2 messages that wait to be released, which may happen on the next connection. */
  readonly #unreleased = new Store({ clean: false });
  #hasConnected = false;
  #isSubscribed = false;

  constructor(address: StreamAddress, qos: 0 | 1 | 2, certificates: Certificates, view: StreamView) {
    const { scheme, host, port, username, password } = address;
    this.#address = address;
    this.#qos = qos;
    this.#view = view;
    this.#options = {
      ...certificates,
      protocol: scheme as "mqtt" | "mqtts",
      host,
      port,
      username,
      password,
      clientId: `pj${randomBytes(8).toString("hex")}`,
      reconnectPeriod: 0,
      connectTimeout: CONNECT_TIMEOUT_MS,
      keepalive: KEEP_ALIVE_SECONDS,
    };
  }

  /** Lasts as long as one connection does. */
  async receive(attempt: Attempt): Promise<Result> {
    const filter = this.#address.path || "#";
    const client = connect({ ...this.#options, clean: this.#qos === 0, incomingStore: this.#unreleased });
    let refusal: string | undefined;
    let failure: Error | undefined;
    let timer: NodeJS.Timeout | undefined;
    const giveUp = (why: string | undefined): void => {
      refusal ??= why;
      client.stream.destroy();
    };
    client.on("message", (_topic, payload, packet) => this.#deliver(payload, packet));
    client.on("connect", ({ sessionPresent }) => {
      this.#hasConnected = true;
      // To subscribe again would bring every retained message again (3.8.4).
      if ((this.#isSubscribed &&= sessionPresent)) return attempt.connected();
      client.subscribe(filter, { qos: this.#qos }, (error, _granted, answer) => {
        if (error) return giveUp(answer && "refused the subscription; check the filter and this user's rights");
        this.#isSubscribed = true;
        attempt.connected();
      });
    });
    const onError = (error: Error): void => {
      failure ??= error;
      const isLogin = REFUSED_LOGIN.has((error as { code?: unknown }).code);
      const form = `${this.#address.scheme}://USER:PASSWORD@HOST/FILTER`;
      giveUp(isLogin ? `refused the login; write ${form}` : explainTlsFailure(error));
    };
    client.on("error", onError);
    attempt.signal.addEventListener("abort", () => {
      if (!client.connected) return void client.stream.destroy();
      // The answer comes after all that the broker had already sent.
      client.unsubscribe(filter, () => client.end());
      timer = setTimeout(() => client.stream.destroy(), CLOSE_TIMEOUT_MS);
    });
    await closed(client);
    clearTimeout(timer);
    if (refusal) return fail("connect-failed", `${showAddress(this.#address)} ${refusal}`);
    if (failure) throw failure;
    return OK;
  }

  /** Has the broker forget the session, which only a clean connection under the same id can do. */
  async discard(): Promise<void> {
    if (this.#qos === 0 || !this.#hasConnected) return;
    const client = connect({ ...this.#options, clean: true });
    const timer = setTimeout(() => client.stream.destroy(), CLOSE_TIMEOUT_MS);
    client.on("connect", () => client.end()).on("error", () => client.stream.destroy());
    await closed(client);
    clearTimeout(timer);
  }

  // It never waits: a broker drops what a slow client has not read, and tells nobody. The host counts what it drops.
  #deliver(payload: Buffer, packet: IPublishPacket): void {
    // An empty payload holds no value: it is how a retained message is deleted (3.3.1.3).
    if (this.#duplicates.isDuplicate(packet) || payload.length === 0) return;
    const { encoding } = this.#address;
    const message = { time: arrivalTime(), payload: encoding === "json" ? asJson(payload) : payload };
    this.#view.deliver({ topic: packet.topic, encoding }, message);
  }
}
