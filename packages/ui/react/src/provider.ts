// The component that gives a client to those below it.
import type { Timeline } from "@pj/charts";
import { type Client, type Endpoint, openClient } from "@pj/client";
import { createContext, createElement, useEffect, useMemo, useRef } from "react";
import type { Context, ReactElement, ReactNode } from "react";
import { Session } from "./session.js";

/** Pass one of `worker`, `url` and `client`. With none, the provider waits for one. */
export interface ClientProviderProps {
  /** Starts a worker, as `createWorker` does. It is called once; give the provider another `key` to start afresh. */
  readonly worker?: (() => Endpoint | Promise<Endpoint>) | undefined;
  /** A server to connect to. Another URL gives another client. */
  readonly url?: string | undefined;
  /** For the server at `url`. Default: the one in the URL's `#token=`. */
  readonly token?: string | undefined;
  /** A client of your own, which the provider does not close. */
  readonly client?: Client | undefined;
  /** Runs once for each client that the provider opens, to load, connect or derive. If it fails, so has the opening. */
  readonly onOpen?: ((client: Client) => unknown) | undefined;
  /** The range and cursors of everything below. Default: those that all of the client's plots share. */
  readonly timeline?: Timeline | undefined;
  readonly children?: ReactNode;
}

interface Provided {
  readonly session: Session;
  readonly timeline: Timeline | undefined;
}

/** What the nearest provider gives. */
export const ProviderContext: Context<Provided | undefined> = createContext<Provided | undefined>(undefined);

/**
 * Gives a client to the plots and hooks below it. It opens one when it has mounted in a browser, and closes that when it
 * unmounts. Its children are rendered meanwhile.
 */
export function ClientProvider(props: ClientProviderProps): ReactElement {
  const { client, url, token, timeline, children } = props;
  const hasWorker = props.worker !== undefined;
  // `worker` and `onOpen` are mostly written in place, and a new function is no reason to lose the data.
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));

  const { session, start } = useMemo(() => {
    const made = new Session(client);
    const open = (signal: AbortSignal): Promise<Client> =>
      openClient(url ?? latest.current.worker!(), { token, signal });
    const setUp = (opened: Client): unknown => latest.current.onOpen?.(opened);
    const mayOpen = url !== undefined || hasWorker;
    return {
      session: made,
      start: () => (client ? made.follow(client) : mayOpen ? made.open(open, setUp) : undefined),
    };
  }, [client, url, token, hasWorker]);
  useEffect(start, [start]);

  const value = useMemo(() => ({ session, timeline }), [session, timeline]);
  return createElement(ProviderContext.Provider, { value }, children);
}
