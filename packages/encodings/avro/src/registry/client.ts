// Fetches schemas from a registry that has Confluent's REST interface.
import { fail, type FramerView, ok, PjError, type Result, sleepUntil } from "@pj/base";
import { type Definition, inlineReferences } from "../schema/names.js";

interface Answer {
  readonly schema?: unknown;
  readonly schemaType?: string;
  readonly references?: readonly { readonly name: string; readonly subject: string; readonly version: number }[];
  readonly error_code?: unknown;
}

const TIMEOUT_MS = 10_000;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;
const MOST_REFERENCES = 1000;
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;

/** One registry. Its messages hold no password and quote no answer. */
export class Registry {
  readonly #base: string;
  readonly #headers: Record<string, string> = { accept: "application/vnd.schemaregistry.v1+json, application/json" };
  readonly #view: FramerView;

  private constructor(url: URL, view: FramerView) {
    this.#base = `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
    this.#view = view;
    // Percent-escapes stand for bytes, which is what base64 wants.
    const login = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    if (url.username) this.#headers.authorization = `Basic ${btoa(login)}`;
  }

  /** The registry that the source's URL names. */
  static of(view: FramerView): Result<Registry> {
    // A query turns + into a space, and the keys of hosted registries often hold one.
    const url = view.query.get("registry")?.replaceAll(" ", "+") ?? "";
    if (
      /^https?:\/\//i.test(url) &&
      URL.canParse(url) &&
      !`${new URL(url).pathname}${new URL(url).search}${new URL(url).hash}`.includes("@")
    )
      return ok(new Registry(new URL(url), view));
    const form = "?registry=http://[USER:PASSWORD@]HOST:PORT, with any / in the password as %252F";
    return fail("bad-url", `Avro messages need the address of their schema registry; add ${form}`);
  }

  /** The text of a schema, with all that it refers to. Throws `unknown-schema`, or what must end the source. */
  async schemaOf(id: number): Promise<Uint8Array> {
    const answer = await this.#get(`schemas/ids/${id}`, id);
    const { schemaType = "AVRO" } = answer;
    if (schemaType !== "AVRO") throw new PjError("unknown-schema", `the schema ${id} is no Avro schema`);
    if (!answer.references?.length) return new TextEncoder().encode(answer.schema as string);
    const definitions = new Map<string, Definition>();
    const wanted = [...answer.references];
    for (const { name, subject, version } of wanted) {
      if (definitions.has(name) || definitions.size === MOST_REFERENCES) continue;
      const referred = await this.#get(
        `subjects/${encodeURIComponent(subject)}/versions/${Number(version)}?deleted=true`,
        id,
      );
      definitions.set(name, parse(referred.schema, id) as Definition);
      wanted.push(...(referred.references ?? []));
    }
    return new TextEncoder().encode(JSON.stringify(inlineReferences(parse(answer.schema, id), definitions)));
  }

  /** Waits for as long as the registry is down. Messages wait meanwhile, so none is lost that its broker keeps. */
  async #get(path: string, id: number): Promise<Answer> {
    const { signal } = this.#view;
    for (let delayMs = FIRST_DELAY_MS; ; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
      const outcome = await this.#try(path, id);
      if (typeof outcome !== "string") return outcome;
      if (delayMs === FIRST_DELAY_MS) {
        this.#view.status(`waiting for the registry ${this.#base} (${outcome})`);
        this.#view.warn("disconnected", `the registry ${this.#base} was down, and messages waited for it`);
      }
      await sleepUntil(performance.now() + delayMs, signal);
      if (signal.aborted) throw this.#refusal(`did not answer (${outcome}), so the messages that waited were not read`);
    }
  }

  /** Gives the reason for a failure that may pass. */
  async #try(path: string, id: number): Promise<Answer | string> {
    let [status, text] = [0, ""];
    try {
      const response = await fetch(`${this.#base}/${path}`, {
        headers: this.#headers,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      [status, text] = [response.status, await response.text()];
    } catch (thrown) {
      const { code = "no answer" } = (thrown as { cause?: { code?: string } }).cause ?? {};
      if (BAD_CERTIFICATE.test(code))
        throw this.#refusal(
          `has a certificate that is not trusted (${code}); name its authority in NODE_EXTRA_CA_CERTS`,
        );
      return code;
    }
    if (status >= 500 || status === 408 || status === 429) return `status ${status}`;
    if (status === 401 || status === 403)
      throw this.#refusal("refused the login; write ?registry=https://USER:PASSWORD@HOST");
    const answer = answerOf(text);
    if (status === 200 && typeof answer.schema === "string") return answer;
    // The interface has codes such as 40403 for what it lacks, and a plain 404 for a path that it does not know.
    if (status === 404 && Number(answer.error_code) > 40_400)
      throw new PjError("unknown-schema", `the registry ${this.#base} lacks the schema ${id}`);
    throw this.#refusal(`does not answer as a schema registry does (status ${status}); check ?registry=`);
  }

  #refusal(why: string): PjError {
    return new PjError("connect-failed", `the registry ${this.#base} ${why}`);
  }
}

function answerOf(text: string): Answer {
  try {
    return (JSON.parse(text) as Answer | null) ?? {};
  } catch {
    return {};
  }
}

function parse(schema: unknown, id: number): unknown {
  try {
    return JSON.parse(schema as string);
  } catch {
    throw new PjError("unknown-schema", `the schema ${id}, or one that it refers to, is not JSON`);
  }
}
