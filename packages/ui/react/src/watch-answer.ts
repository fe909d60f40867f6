// Keeps the answer to one question up to date as the data, the view and the connection change.
import type { PjError } from "@pj/base";
import { type Pacing, Query, type Timeline } from "@pj/charts";
import type { Client, Status } from "@pj/client";

/** What a hook knows of a series. */
export interface Answer<T> {
  /** It is missing until there is an answer for this series and these options, and if the series has no sample there. */
  readonly data: T | undefined;
  /** Why there is no answer, or why it is no longer kept up to date. */
  readonly error: PjError | undefined;
  /** Whether the first answer is on its way. */
  readonly isLoading: boolean;
}

/** A call whose request may depend on the view. */
export interface Question<Request, T> {
  request(timeline: Timeline): Request;
  send(client: Client, request: Request, signal: AbortSignal): Promise<T | undefined>;
  /** How often to ask while the view follows live data. */
  readonly livePacing?: Pacing;
}

/** Tells of each new answer, until the function that it gives is called. */
export function watchAnswer<Request, T>(
  client: Client,
  timeline: Timeline,
  question: Question<Request, T>,
  onAnswer: (answer: Answer<T>) => void,
): () => void {
  let status: Status | undefined;
  let told: Answer<T> | undefined;
  let [isDue, isStopped] = [false, false];
  // A server that has been restarted counts its versions anew.
  let connectionCount = 0;

  const isReadingFile = (): boolean => status?.loads.some(({ failure }) => !failure) === true;

  const tell = (): void => {
    const { request, answer: data, isStale } = query;
    // As in a plot, a series is not missing if the file that may hold it was still loading when it was asked for.
    const error = request?.isEarly ? undefined : query.error;
    const isLoading = data === undefined && !error && (request ? request.isEarly : isStale || isReadingFile());
    if (told && told.data === data && told.error?.message === error?.message && told.isLoading === isLoading) return;
    onAnswer((told = { data, error, isLoading }));
  };
  const query = new Query<{ asked: Request; isEarly: boolean }, T | undefined>(
    (_client, { asked }, signal) => question.send(client, asked, signal),
    tell,
  );

  const ask = (): void => {
    isDue = false;
    if (isStopped || !status) return;
    const hasData = status.datasets.length > 0;
    const request = hasData ? { asked: question.request(timeline), isEarly: isReadingFile() } : undefined;
    const isRunning = timeline.isFollowing && timeline.chosenCursor === undefined;
    const version = `${connectionCount} ${status.dataVersion}`;
    query.ask({ client, version }, request, isRunning ? question.livePacing : undefined);
    tell();
  };
  // New rows change both the status and the view, which is worth one call.
  const askSoon = (): void => {
    if (!isDue) queueMicrotask(ask);
    isDue = true;
  };

  const stops = [
    timeline.attach(client),
    timeline.subscribe(askSoon),
    client.subscribe((next) => {
      status = next;
      askSoon();
    }),
    client.onConnection(() => {
      connectionCount++;
      status = undefined;
      query.stop();
    }),
  ];
  return () => {
    isStopped = true;
    query.stop();
    for (const stop of stops) stop();
  };
}
