// Shows a live flight: the simulated one, or JSON with the same fields from a WebSocket server.
import { ClientProvider, Plot, useClient, useStatistics, useStatus, useValue } from "@pj/react";
import { createWorker } from "@pj/worker";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

const FIVE_MINUTES = 300_000_000_000n;

const show = (value) => (value === undefined ? "–" : Number(value).toFixed(1));

/** A series' value at the cursor, and its extremes in view. */
function Tile({ label, series, unit }) {
  const { data: now, error } = useValue(series);
  const { data: inView } = useStatistics(series);
  return (
    <section className="tile" aria-label={label}>
      {label}
      <strong>
        {show(now?.value)} {unit}
      </strong>
      <small>{error?.message ?? `${show(inView?.min)} to ${show(inView?.max)} in view`}</small>
    </section>
  );
}

function SourceBar() {
  const client = useClient();
  const live = useStatus()?.live;
  return (
    <header>
      <button disabled={!live} onClick={() => (live.isPaused ? client.resume() : client.pause())}>
        {live?.isPaused ? "Resume" : "Pause"}
      </button>
      {live && `${Math.round(live.messagesPerSecond)} messages/s, ${live.sources[0]?.state ?? "connecting"}`}
    </header>
  );
}

function App() {
  const [source, setSource] = useState("demo://");
  return (
    <>
      <form action={(form) => setSource(form.get("source"))}>
        <input name="source" aria-label="Source" defaultValue={source} placeholder="ws://rig.local:9871" />
        <button>Connect</button>
      </form>
      {/* Another key ends the worker, with its data and its connection, and starts a new one. */}
      <ClientProvider
        key={source}
        worker={createWorker}
        onOpen={(client) => client.connect(source, { retainNs: FIVE_MINUTES })}
      >
        <SourceBar />
        <div className="tiles">
          <Tile label="Altitude" series="altitude" unit="m" />
          <Tile label="Voltage" series="voltage_v" unit="V" />
          <Tile label="Current" series="current_a" unit="A" />
        </div>
        <Plot series="altitude" />
        <Plot series={["voltage_v", "current_a"]} />
      </ClientProvider>
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
