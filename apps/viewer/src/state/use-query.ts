// Hooks that keep the answer to a request up to date, for the panels and dialogs.
import { type Pacing, Query } from "@pj/charts";
import type { AnswerOf, Client, Method, RequestOf } from "@pj/client";
import { useEffect, useMemo, useState } from "preact/hooks";
import { client, dataVersion } from "./connection.js";

interface QueryOptions extends Pacing {
  /** Asks only when the request changes, and not when the data does. */
  readonly ignoresData?: boolean;
  /** Default: the one in use. */
  readonly client?: Client | undefined;
}

/** What a function of the client gives for a request. No request gives no answer. */
export function useAnswer<Request, Answer>(
  send: (client: Client, request: Request, signal: AbortSignal) => Promise<Answer>,
  request: Request | undefined,
  options: QueryOptions = {},
): Query<Request, Answer> {
  const [, setAnswerCount] = useState(0);
  const query = useMemo(() => new Query(send, () => setAnswerCount((count) => count + 1)), []);
  const version = options.ignoresData ? 0 : dataVersion.value;
  query.ask({ client: options.client ?? client.value, version }, request, options);
  useEffect(() => () => query.stop(), []);
  return query;
}

/** The same for one call. */
export function useQuery<M extends Method, R extends RequestOf<M>>(
  method: M,
  request: R | undefined,
  options: QueryOptions = {},
): Query<R, AnswerOf<M>> {
  return useAnswer((asked, wanted: R, signal) => asked.call(method, wanted, { signal }), request, options);
}
