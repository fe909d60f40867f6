// A hook that keeps the answer to a request up to date, for the panels and dialogs.
import { type Pacing, Query } from "@pj/charts";
import type { AnswerOf, Method, RequestOf } from "@pj/client";
import { useEffect, useMemo, useState } from "preact/hooks";
import { client, dataVersion } from "./connection.js";

/** With `ignoresData` it asks only when the request changes, and not when the data does. No request gives no answer. */
export function useQuery<M extends Method, R extends RequestOf<M>>(
  method: M,
  request: R | undefined,
  pacing: Pacing & { readonly ignoresData?: boolean } = {},
): Query<R, AnswerOf<M>> {
  const [, setAnswerCount] = useState(0);
  const countAnswer = (): void => setAnswerCount((count) => count + 1);
  const query = useMemo(
    () => new Query((asked, wanted: R, signal) => asked.call(method, wanted, { signal }), countAnswer),
    [],
  );
  query.ask({ client: client.value, version: pacing.ignoresData ? 0 : dataVersion.value }, request, pacing);
  useEffect(() => () => query.stop(), []);
  return query;
}
