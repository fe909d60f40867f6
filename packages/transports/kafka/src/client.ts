// All that touches kafkajs. Its connections and requests are used, and not its consumer, which always joins a group,
// sends no heartbeat while it waits for room, and skips to the end of a partition whose offset has expired.
import { createRequire } from "node:module";
import { connect, isIP, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import kafkajs, {
  type Assigner,
  type Broker,
  type BrokerMetadata,
  type Cluster,
  type ISocketFactory,
  type SASLOptions,
  type TopicOffsets,
} from "kafkajs";
import { type Fetched, readAnswer } from "./records.js";
import type { Settings } from "./settings.js";

export type { Assigner, Cluster, TopicOffsets };

/** A broker, with the requests about groups that the library's types leave out. */
export interface Coordinator extends Broker {
  joinGroup(request: object): Promise<{
    generationId: number;
    memberId: string;
    leaderId: string;
    members: Parameters<Assigner["assign"]>[0]["members"];
  }>;
  syncGroup(request: object): Promise<{ memberAssignment: Buffer }>;
  heartbeat(request: object): Promise<unknown>;
  leaveGroup(request: object): Promise<unknown>;
}

const CONNECT_TIMEOUT_MS = 5000;
const REQUEST_TIMEOUT_MS = 15_000;
const FETCH_KEY = 1;
const READ_COMMITTED = 1;
const require = createRequire(import.meta.url);

// With nothing pending, version 2.2.4 sets a timer in the past again and again: it never idles, and newer Nodes warn of it.
type RequestQueue = { pending: unknown[]; scheduleCheckPendingRequests: (this: RequestQueue) => void };
const { prototype } = require("kafkajs/src/network/requestQueue") as { prototype: RequestQueue };
const schedule = prototype.scheduleCheckPendingRequests;
prototype.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) schedule.call(this);
};

const { createErrorFromCode } = require("kafkajs/src/protocol/error") as {
  createErrorFromCode: (code: number) => Error;
};

type Lookup = (key: number, versions: unknown) => (fields: unknown) => { request: { apiVersion: number } };

/**
 * Fetches what has been committed. The library sends the request, but does not read the answer: it spends more on each record
 * than all the rest takes, and never gets past a batch that compaction has emptied.
 */
export async function fetchFrom(broker: Broker, request: Parameters<Broker["fetch"]>[0]): Promise<Fetched[]> {
  const lookupRequest: Lookup = (_key, versions) => (fields) => {
    const usual = (broker as unknown as { lookupRequest: Lookup }).lookupRequest(FETCH_KEY, versions)(fields);
    const decode = (bytes: Buffer): object => {
      const answer = readAnswer(bytes, usual.request.apiVersion);
      // From version 8 on, a broker leaves it to the client to keep to its quota.
      return { ...answer, clientSideThrottleTime: usual.request.apiVersion >= 8 ? answer.throttleMs : 0 };
    };
    return { ...usual, response: { decode, parse: (answer: unknown) => answer } };
  };
  const asRaw = Object.assign(Object.create(broker) as Broker, { lookupRequest });
  const answer = (await asRaw.fetch({ ...request, isolationLevel: READ_COMMITTED })) as ReturnType<typeof readAnswer>;
  const failed = [answer, ...answer.parts].find(({ errorCode }) => errorCode !== 0);
  if (failed) throw createErrorFromCode(failed.errorCode);
  return answer.parts;
}

/** The partitions, by topic, that a group's leader has given to this member. */
export function decodeAssignment(bytes: Buffer): Record<string, number[]> {
  return kafkajs.AssignerProtocol.MemberAssignment.decode(bytes)?.assignment ?? {};
}

/** Every broker, as `HOST:PORT`. */
export async function listBrokers(cluster: Cluster, topics: readonly string[]): Promise<string[]> {
  // With no topics, which the library's types leave out, the answer would describe every one.
  const ask = cluster.metadata.bind(cluster) as (request: object) => Promise<BrokerMetadata | null>;
  return ((await ask({ topics: [...topics] }))?.brokers ?? []).map(({ host, port }) => `${host}:${port}`);
}

/** A cluster that is not connected yet. Aborting `signal` closes its sockets, and so fails whatever waits for them. */
export function createCluster(
  { tls, sasl }: Settings,
  firstBroker: string,
  signal: AbortSignal,
): { cluster: Cluster; assigner: Assigner } {
  const sockets = new Set<Socket>();
  signal.addEventListener("abort", () => sockets.forEach((socket) => socket.destroy(new Error("no answer"))));
  const socketFactory: ISocketFactory = ({ host, port, onConnect }) => {
    signal.throwIfAborted();
    // The library cuts an address at its first colon, which an IPv6 address does not survive.
    const [, firstHost = "", firstPort] = /^\[?(.*?)\]?:(\d+)$/.exec(firstBroker)!;
    const to = host === "first" ? { host: firstHost, port: Number(firstPort) } : { host, port };
    const socket = tls
      ? connectTls({ ...tls, ...to, servername: isIP(to.host) ? undefined : to.host }, onConnect)
      : connect(to, onConnect);
    sockets.add(socket.setNoDelay().once("close", () => sockets.delete(socket)));
    return socket;
  };
  const kafka = new kafkajs.Kafka({
    clientId: "pj",
    brokers: ["first:1"],
    sasl: sasl as SASLOptions | undefined,
    socketFactory,
    retry: { retries: 0 },
    connectionTimeout: CONNECT_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    logLevel: kafkajs.logLevel.NOTHING,
    logCreator: () => () => undefined,
  });
  // The library hands its cluster only to an assigner. This consumer is never started.
  let made: { cluster: Cluster; assigner: Assigner };
  kafka.consumer({
    groupId: "unused",
    allowAutoTopicCreation: false,
    partitionAssigners: [
      (given) => (made = { cluster: given.cluster, assigner: kafkajs.PartitionAssigners.roundRobin(given) }).assigner,
    ],
  });
  return made!;
}
