// Tells the errors that end a source from those that pass, and words both without quoting a broker.
import { PjError } from "@pj/base";
import { explainTlsFailure } from "@pj/format-kit/node";

interface KafkaError extends Error {
  /** The protocol's name for it. */
  readonly type?: string;
  /** The request that a broker lacks. */
  readonly apiName?: string;
}

const NO_LOGIN = "takes no login on this port; leave out USER:PASSWORD@";
const LOGIN = "refused the login; check USER:PASSWORD@ and ?sasl=";

/** By the protocol's name for an error, or else the library's. */
const REFUSALS: Readonly<Record<string, string>> = {
  SASL_AUTHENTICATION_FAILED: LOGIN,
  KafkaJSSASLAuthenticationError: LOGIN,
  UNSUPPORTED_SASL_MECHANISM: "does not take this kind of login; add ?sasl=plain, scram-sha-256 or scram-sha-512",
  ILLEGAL_SASL_STATE: NO_LOGIN,
  SaslHandshake: NO_LOGIN,
  TOPIC_AUTHORIZATION_FAILED: "does not let this user read these topics",
  GROUP_AUTHORIZATION_FAILED: "does not let this user join this group; check ?group=",
  INCONSISTENT_GROUP_PROTOCOL: "has other programs in this group; pass a group that only pj uses",
  INVALID_SESSION_TIMEOUT: "does not allow sessions of 6 s; lower its group.min.session.timeout.ms",
  INVALID_TOPIC_EXCEPTION: "refused the name of a topic",
  KafkaJSServerDoesNotSupportApiKey: "lacks a request that is needed; check that it is Kafka 0.11 or later",
};

const STALE =
  /NOT_LEADER|LEADER_NOT_AVAILABLE|LEADER_EPOCH|COORDINATOR|GROUP_LOAD|REBALANCE|UNKNOWN_MEMBER|ILLEGAL_GENERATION/;

/** An error, and those that the library has wrapped in it. */
function chainOf(thrown: unknown): KafkaError[] {
  return thrown instanceof Error ? [thrown, ...(thrown.cause === thrown ? [] : chainOf(thrown.cause))] : [];
}

/** The protocol's name for an error, or nothing. */
export function typeOf(thrown: unknown): string {
  return chainOf(thrown).findLast(({ type }) => type)?.type ?? "";
}

/** Whether partitions have moved, between brokers or members, so that it is enough to ask again where they are. */
export function isStale(thrown: unknown): boolean {
  return STALE.test(typeOf(thrown));
}

/** What to say of the broker, if no further try would mend an error. */
export function refusalOf(thrown: unknown): string | undefined {
  const chain = chainOf(thrown).reverse();
  const damage = chain.find((error) => error instanceof PjError);
  if (damage) return `has a batch that cannot be read: ${damage.message}`;
  return chain
    .map(
      (error) =>
        REFUSALS[error.type ?? (error.apiName?.startsWith("Sasl") ? "SaslHandshake" : error.name)] ??
        explainTlsFailure(error),
    )
    .find(Boolean);
}

/** Why a connection failed or was lost, in a few words. */
export function reasonOf(thrown: unknown, hasConnected: boolean): string {
  const error = chainOf(thrown).at(-1);
  if (typeOf(thrown) === "UNKNOWN_TOPIC_OR_PARTITION") return "a topic does not exist";
  if (error?.name === "KafkaJSGroupCoordinatorNotFound")
    return "no broker answers for the group; check the user's rights";
  if (error?.name !== "KafkaJSConnectionClosedError") return error?.message.replace(/^Connection error: /, "") ?? "";
  // That is all that a broker does about a client with no TLS or no login.
  return hasConnected ? "the broker hung up" : "the broker hung up; it may want kafkas:// or USER:PASSWORD@";
}
