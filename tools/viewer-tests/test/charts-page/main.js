// A page that uses the charts as an outside program would, and lends its parts to the tests.
import * as charts from "@pj/charts";
import { openClient } from "@pj/client";

Object.assign(globalThis, {
  charts,
  /** Opens `client`: on a URL, or else in `worker`. */
  async connect(url) {
    if (!url) globalThis.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    globalThis.client = await openClient(url ?? globalThis.worker);
  },
  /** Puts elements on the page, gives them the client, and waits for them to draw. */
  async show(markup) {
    document.body.innerHTML = markup;
    const elements = [...document.body.querySelectorAll("*")].filter(({ localName }) => localName.startsWith("pj-"));
    for (const element of elements) element.client = globalThis.client;
    await Promise.all(elements.map((element) => element.whenReady()));
    await new Promise(requestAnimationFrame);
  },
});
