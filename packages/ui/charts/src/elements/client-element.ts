// What every element has: a client and a timeline that it listens to while it is in a page, and an error that it shows.
import { PjError } from "@pj/base";
import type { Client, LoadStatus, Status } from "@pj/client";
import { html, LitElement, nothing, type PropertyDeclarations } from "lit";
import { Query, type QuerySource } from "../query.js";
import { Timeline, timelineOf } from "../timeline.js";
import { emit } from "./events.js";

/** Why a load has failed, in words that name its file. */
function refusalOf(load: LoadStatus | undefined): PjError | undefined {
  if (!load?.failure) return undefined;
  const { code, message } = load.failure;
  return new PjError(code, message.includes(load.name) ? message : `${load.name}: ${message}`);
}

/** The base of the elements. Out of a page it holds no subscription, timer or call. */
export abstract class ClientElement extends LitElement {
  static override properties: PropertyDeclarations = {
    client: { attribute: false, noAccessor: true },
    timeline: { attribute: false, noAccessor: true },
  };

  readonly #queries: Pick<Query<never, unknown>, "stop" | "error" | "watchCatchUp">[] = [];
  #client: Client | undefined;
  #givenTimeline: Timeline | undefined;
  #idleTimeline: Timeline | undefined;
  #watched: { readonly client: Client | undefined; readonly timeline: Timeline; stop(): void } | undefined;
  #status: Status | undefined;
  /** A server that has been restarted counts its versions anew, so they are told apart by this. */
  #connectionCount = 0;
  #error: PjError | undefined;
  #isBusy = true;
  /** What the user had chosen on the timeline, at the last update. */
  #choices: object | undefined;
  /** What `whenReady` waits for. */
  readonly #waiting = new Set<{ isMet(): boolean; resolve(): void }>();

  /** Where the data comes from. */
  get client(): Client | undefined {
    return this.#client;
  }

  set client(client: Client | undefined) {
    // Frameworks clear a property with `null` or `""`.
    this.#client = client || undefined;
    this.requestUpdate();
  }

  /** The range and cursors. By default, all elements of one client share them. */
  get timeline(): Timeline {
    return this.#givenTimeline ?? (this.client ? timelineOf(this.client) : (this.#idleTimeline ??= new Timeline()));
  }

  set timeline(timeline: Timeline | undefined) {
    this.#givenTimeline = timeline || undefined;
    this.requestUpdate();
  }

  /** The error that the element shows, if any. */
  get error(): PjError | undefined {
    return this.#error;
  }

  /** Resolves once the element shows the data as it is now, or an error, or has left the page. */
  async whenReady(): Promise<void> {
    const { client } = this;
    // The element may not yet have heard of rows that were just added. A lost connection ends the wait by itself.
    const version = (await client?.status().catch(() => undefined))?.version ?? -Infinity;
    const hasHeard = (): boolean => this.client !== client || (this.#status?.version ?? -Infinity) >= version;
    await this.#until(() => hasHeard() && !this.#isBusy);
    const tests = this.#queries.map((query) => query.watchCatchUp());
    await this.#until(() => tests.every((hasCaughtUp) => hasCaughtUp()));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watched?.stop();
    this.#watched = undefined;
    for (const query of this.#queries) query.stop();
    this.#endWaits(true);
  }

  /** @internal Makes the requests for what is to be shown now. Tells whether their answers are still to come. */
  protected abstract ask(): boolean;

  /** @internal Whether there is nothing to show. A refused file is then the likely cause. */
  protected abstract get isEmpty(): boolean;

  /** @internal An error of the element's own making, such as a path that names no series. */
  protected get ownError(): PjError | undefined {
    return undefined;
  }

  /** @internal Whether an answer is on its way, until which news of moving data can wait. */
  protected get isAwaitingRows(): boolean {
    return false;
  }

  /** @internal */
  protected get status(): Status | undefined {
    return this.#status;
  }

  /** @internal The source for a query that depends on the rows, or only on which series there are. */
  protected source(version: "dataVersion" | "catalogVersion" = "dataVersion"): QuerySource {
    return { client: this.#status && this.client, version: `${this.#connectionCount} ${this.#status?.[version]}` };
  }

  /** @internal A query that updates the element, shows its errors there, and stops when the element leaves the page. */
  protected query<Request, Answer>(
    send: (client: Client, request: Request, signal: AbortSignal) => Promise<Answer>,
  ): Query<Request, Answer> {
    const query = new Query(send, () => this.requestUpdate());
    this.#queries.push(query);
    return query;
  }

  /** @internal The error; or else why there is no data yet; or else the element's own hint. */
  protected renderMessage(hint: string | undefined): unknown {
    const lead = this.client?.connection.state === "reconnecting" ? "Reconnecting: " : "";
    if (this.#error) return html`<p class="message" part="error" role="alert">${lead + this.#error.message}</p>`;
    const load = this.isEmpty ? this.#status?.loads.find(({ failure }) => !failure) : undefined;
    const hasNoData = !this.client || this.#status?.datasets.length === 0;
    const text = load ? `Loading ${load.name}: ${Math.round(100 * load.progress)}%` : hasNoData ? "No data yet" : hint;
    return text ? html`<p class="message" part="message"><slot name="message">${text}</slot></p>` : nothing;
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    if (!this.isConnected) return false;
    this.#watch();
    this.#choices = this.timeline.choices;
    const isWaiting = this.ask() || (this.client !== undefined && !this.#status);
    const error = this.#currentError();
    if (error?.message !== this.#error?.message) {
      this.#error = error;
      // After the update, so that a listener finds the error on show, and may change the element.
      if (error) queueMicrotask(() => emit(this, "pj-error", error));
    }
    const isBusy = isWaiting && !this.client?.connection.error;
    if (this.getAttribute("aria-busy") !== String(isBusy)) this.setAttribute("aria-busy", String(isBusy));
    this.#isBusy = isBusy;
    this.#endWaits(this.client?.connection.error !== undefined);
    return true;
  }

  #until(isMet: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      if (!this.isConnected) return resolve();
      this.#waiting.add({ isMet, resolve });
      this.requestUpdate();
    });
  }

  #endWaits(endsAll: boolean): void {
    for (const wait of this.#waiting) if ((endsAll || wait.isMet()) && this.#waiting.delete(wait)) wait.resolve();
  }

  #currentError(): PjError | undefined {
    const failed = this.client?.connection.error ?? this.#queries.find(({ error }) => error)?.error;
    if (failed || !this.#status) return failed;
    const { loads, datasets } = this.#status;
    // What is missing may be in the file that is loading.
    if (loads.some(({ failure }) => !failure)) return undefined;
    const refusal = this.isEmpty ? refusalOf(loads.at(-1)) : undefined;
    if (refusal && datasets.length === 0) return refusal;
    const own = datasets.length > 0 ? this.ownError : undefined;
    return own && refusal ? new PjError(own.code, `${own.message}. A file was refused: ${refusal.message}`) : own;
  }

  /** Live data brings news in every frame, far more often than an element among many can show it. */
  #onNews(): void {
    const { isMoving, choices } = this.timeline;
    if (!(isMoving && choices === this.#choices && this.isAwaitingRows)) this.requestUpdate();
  }

  #watch(): void {
    const { client, timeline } = this;
    if (this.#watched && this.#watched.client === client && this.#watched.timeline === timeline) return;
    if (this.#watched?.client !== client) this.#status = undefined;
    const stops = [
      timeline.subscribe(() => this.#onNews()),
      client && timeline.attach(client),
      client?.subscribe((status) => {
        this.#status = status;
        this.#onNews();
      }),
      client?.onConnection(() => {
        this.#connectionCount++;
        this.requestUpdate();
      }),
    ];
    this.#watched?.stop();
    this.#watched = { client, timeline, stop: () => stops.forEach((stop) => stop?.()) };
  }
}
