// Starts the viewer: connects it to its engine, brings back its session, and renders the page.
import "@pj/charts";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/app.js";
import { onShortcut } from "./shell/keys.js";
import { catalog, status } from "./state/connection.js";
import { openPanel } from "./state/open-views.js";
import { followSystemTheme } from "./state/preferences.js";
import { followServer } from "./work/follow-server.js";
import { startSession } from "./work/session.js";

const hasArchive = computed(() => status.value?.searchable !== undefined);

followSystemTheme();
startSession();
followServer();
effect(() => void (document.title = [...catalog.value.datasets.map(({ name }) => name), "pj viewer"].join(" · ")));
effect(() => {
  if (hasArchive.value) openPanel.value = openPanel.peek() ?? "Recordings";
});
addEventListener("keydown", onShortcut);
// A new run of `pj view` on the same port differs only in the fragment, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());
render(<App />, document.body);
