// The page that a server renders and a browser hydrates.
import { ClientProvider, Plot, useConnection, useStatistics } from "@pj/react";
import { createElement as h, StrictMode, Suspense } from "react";

/** In a browser this suspends until the test lets it go on, so that the client is open before it has hydrated. */
function Summary({ gate }) {
  if (gate?.waiting) throw gate.waiting;
  const { data, isLoading } = useStatistics("volts");
  return h("p", null, `${useConnection().state}: ${isLoading ? "loading" : data?.max}`);
}

export function hydratedPage({ gate, ...provider }) {
  const summary = h(Suspense, { fallback: "suspended" }, h(Summary, { gate }));
  return h(StrictMode, null, h(ClientProvider, provider, h(Plot, { series: "volts", className: "wide" }), summary));
}
