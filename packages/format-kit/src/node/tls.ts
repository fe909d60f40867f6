// The certificates that a URL such as `mqtts://` names, and what to tell the user when TLS fails.
import { readFile } from "node:fs/promises";
import { createSecureContext } from "node:tls";
import { fail, ok, type Result } from "@pj/base";
import { showAddress, type StreamAddress } from "../live/stream-address.js";

const FILES = ["ca", "cert", "key"] as const;

/** As `tls.connect` takes them. */
export type Certificates = Partial<Record<"ca" | "cert" | "key", Buffer>> & { passphrase?: string | undefined };

/** Faults that no further try would mend, by the codes of Node and OpenSSL. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/, "has a certificate from an unknown authority; add ?ca=FILE"],
  [/ALTNAME_INVALID/, "has a certificate for another host; write the name that the certificate gives"],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, "has a certificate that is not valid now; renew it, or check the clock"],
  [
    /ALERT_(CERTIFICATE_REQUIRED|HANDSHAKE_FAILURE)/,
    "refused the TLS handshake; if it wants a client certificate, add ?cert=FILE&key=FILE",
  ],
  [
    /ALERT_(UNKNOWN_CA|BAD_CERTIFICATE|CERTIFICATE_|DECRYPT_ERROR)/,
    "refused the client certificate; check ?cert= and ?key=",
  ],
  [/WRONG_VERSION_NUMBER/, "does not speak TLS; leave the last s off the scheme, or check the port"],
];

const codeOf = (thrown: unknown): string => String((thrown as { code?: unknown }).code);

/** What to say of the broker, if an error is one of TLS that will not pass. */
export function explainTlsFailure(error: Error): string | undefined {
  return REMEDIES.find(([code]) => code.test(codeOf(error)))?.[1];
}

/** Reads and checks the files of `?ca=`, `?cert=` and `?key=`. Messages quote nothing of the query, which may be secret. */
export async function readCertificates(address: StreamAddress): Promise<Result<Certificates>> {
  const { scheme, query } = address;
  const refuse = (why: string): Result<never> => fail("bad-url", `${showAddress(address)}: ${why}`);
  const named = FILES.filter((name) => query.has(name));
  if (named.length === 0) return ok({});
  if (!scheme.endsWith("s")) return refuse(`?${named[0]}= needs TLS; write ${scheme}s://`);
  if (query.has("key") && !query.has("cert")) return refuse("?key= needs its certificate; add &cert=FILE");
  const files: Certificates = { passphrase: query.get("passphrase") ?? undefined };
  for (const name of named) {
    try {
      files[name] = await readFile(query.get(name)!);
    } catch (thrown) {
      return refuse(`the file of ?${name}= cannot be read (${codeOf(thrown)}); check its path`);
    }
    if (!files[name].includes("-----BEGIN "))
      return refuse(`the file of ?${name}= is not in PEM; convert it with openssl`);
  }
  // One file often holds both a certificate and its key.
  if (files.cert) files.key ??= files.cert;
  try {
    createSecureContext(files);
    return ok(files);
  } catch (thrown) {
    const remedy = "check that ?key= is the key of ?cert=, and add &passphrase= if it is encrypted";
    return refuse(`the certificates cannot be used (${codeOf(thrown)}); ${remedy}`);
  }
}
