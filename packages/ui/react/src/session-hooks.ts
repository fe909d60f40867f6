// Hooks for what a provider has: its client, connection, timeline and status.
import { PjError } from "@pj/base";
import { type Timeline, timelineOf } from "@pj/charts";
import type { Client, Status } from "@pj/client";
import { useContext, useMemo, useSyncExternalStore } from "react";
import { ProviderContext } from "./provider.js";
import { OPENING, type ProviderConnection, type SessionState } from "./session.js";
import { useWatched, type Watch } from "./use-watched.js";

/** All that the nearest provider has. During hydration it is what the server had: nothing. */
export function useSession(): SessionState & { readonly timeline: Timeline | undefined } {
  const provided = useContext(ProviderContext);
  if (!provided)
    throw new PjError("bad-argument", "a plot or a hook has no client; put a `ClientProvider` above its component");
  const { subscribe, getState } = provided.session;
  const state = useSyncExternalStore(subscribe, getState, () => OPENING);
  return { ...state, timeline: state.client && (provided.timeline ?? timelineOf(state.client)) };
}

/** The provider's client, once it is open. */
export function useClient(): Client | undefined {
  return useSession().client;
}

/** Whether the engine can be reached, and if not, why. */
export function useConnection(): ProviderConnection {
  return useSession().connection;
}

/** The range and cursors, to move them, once the client is open. A move does not render the component again. */
export function useTimeline(): Timeline | undefined {
  return useSession().timeline;
}

/** The datasets, loads, derived series and live sources. It renders the component on each change, once a frame at most. */
export function useStatus(): Status | undefined {
  const client = useClient();
  return useWatched(useMemo((): Watch<Status> | undefined => client?.subscribe.bind(client), [client]));
}
