// Reads a Kafka URL.
import { fail, type LoadOptions, ok, type Result } from "@pj/base";
import { parseStreamUrl, showAddress } from "@pj/format-kit";
import { type Certificates, readCertificates } from "@pj/format-kit/node";

const MECHANISMS = ["plain", "scram-sha-256", "scram-sha-512"] as const;
const OPTIONS = ["from", "group", "registry", "sasl", "encoding", "ca", "cert", "key", "passphrase"];
const TOPIC = /^[\w.-]{1,249}$/;
/** The brokers after the first, in `kafka://a:9092,b:9092/topic`. */
const MORE_BROKERS = /(?<=^[a-z]+:\/\/(?:[^/?]*@)?[^/?@,]*),[^/?@]*(?=[/?]|$)/i;

/** What a URL asks for. */
export interface Settings {
  /** The URL with its first broker only, and no secret. */
  readonly label: string;
  /** Each as `HOST:PORT`. */
  readonly brokers: readonly string[];
  readonly topics: readonly string[];
  readonly fromBeginning: boolean;
  readonly group: string | undefined;
  readonly encoding: string;
  readonly tls: Certificates | undefined;
  readonly sasl: { mechanism: (typeof MECHANISMS)[number]; username: string; password: string } | undefined;
}

/** Checks all of a URL before anything is opened. A message quotes no value of the query, which may be secret. */
export async function readSettings(url: string, options: LoadOptions): Promise<Result<Settings>> {
  const more = MORE_BROKERS.exec(url)?.[0].split(",").filter(Boolean) ?? [];
  const parsed = parseStreamUrl(url.replace(MORE_BROKERS, ""), 9092, options);
  if (!parsed.ok) return parsed;
  const { scheme, host, port, path, query, username, password = "" } = parsed.value;
  const label = showAddress(parsed.value);
  const refuse = (why: string): Result<never> => fail("bad-url", `${label} ${why}`);
  const topics = [...new Set(path.replace(/\/$/, "").split(","))];
  if (!topics.every((topic) => TOPIC.test(topic)))
    return refuse(`names no valid topics; write ${scheme}://HOST:PORT/TOPIC,TOPIC`);
  if ([...query.keys()].some((key) => !OPTIONS.includes(key)))
    return refuse(`has an unknown option; it takes ${OPTIONS.join(", ")}`);
  const from = query.get("from") ?? "latest";
  if (!["beginning", "earliest", "latest"].includes(from)) return refuse("takes ?from=beginning or ?from=latest");
  const group = query.get("group") ?? undefined;
  if (group === "") return refuse("has a group with no name; write ?group=NAME");
  const mechanism = MECHANISMS.find((name) => name === (query.get("sasl")?.toLowerCase() ?? "plain"));
  if (!mechanism) return refuse(`asks for an unknown login; write ?sasl=${MECHANISMS.join(", ")}`);
  if (query.has("sasl") && !username) return refuse(`names no user; write ${scheme}://USER:PASSWORD@HOST:PORT/TOPIC`);
  const certificates = await readCertificates(parsed.value);
  if (!certificates.ok) return certificates;
  return ok({
    label,
    brokers: [`${host}:${port}`, ...more.map((broker) => (/:\d+$/.test(broker) ? broker : `${broker}:9092`))],
    topics,
    fromBeginning: from !== "latest",
    group,
    encoding: query.get("encoding") ?? options.encoding ?? (query.has("registry") ? "avro" : "json"),
    tls: scheme === "kafkas" ? certificates.value : undefined,
    sasl: username ? { mechanism, username, password } : undefined,
  });
}
