// Gives the tests React, the package, and a few ways to use them, as globals.
import { Timeline, timelineOf } from "@pj/charts";
import { openClient } from "@pj/client";
import * as pj from "@pj/react";
import { createElement as h, StrictMode, version } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import { hydratedPage } from "./hydrated.js";

const SECOND = 1_000_000_000n;
const workers = { started: 0, ended: 0 };
const container = document.querySelector("main");
let root;

function worker() {
  const made = new Worker("worker.js");
  const terminate = made.terminate.bind(made);
  workers.started++;
  made.terminate = () => (workers.ended++, terminate());
  return (globalThis.lastWorker = made);
}

/** `volts` is 16, 15 and 14, and `amps` 1, 2 and 3, at 0, 1 and 2 seconds. */
const fill = (client) =>
  client.appendRows(
    "battery",
    [0, 1, 2].map((i) => ({ time: BigInt(i) * SECOND, volts: 16 - i, amps: 1 + i })),
  );

/** Renders under StrictMode, at once. */
function render(provider, ...children) {
  root ??= createRoot(container);
  flushSync(() => root.render(h(StrictMode, null, provider && h(pj.ClientProvider, provider, ...children))));
}

/** Keeps what a hook gave in each render in `renders`, and the last of those in `seen`. */
function Probe({ hook, args = [] }) {
  globalThis.seen = globalThis[hook](...args);
  globalThis.renders.push(globalThis.seen);
  return null;
}

const probe = (hook, ...args) => h(Probe, { hook, args });
const hydrate = (props) => hydrateRoot(container, hydratedPage(props), { onRecoverableError: reportError });

Object.assign(globalThis, pj, { h, version, openClient, Timeline, timelineOf, SECOND });
Object.assign(globalThis, { workers, worker, fill, render, probe, hydrate, renders: [], seen: undefined });
