// Starts the viewer: connects it to its engine, and renders the page.
import "@pj/charts";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/app.js";
import { onShortcut } from "./shell/keys.js";
import { catalog, connect, status } from "./state/connection.js";
import { followClockResets, followServer } from "./state/layouts.js";
import { openTab } from "./state/open-views.js";
import { followSystemTheme } from "./state/preferences.js";

// Only `pj view` gives out a token. Without one the page runs an engine of its own.
const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? undefined;
const canSearch = computed(() => status.value?.searchable !== undefined);

followSystemTheme();
followServer(token);
followClockResets();
connect(token ? location.href : undefined);
effect(() => void (document.title = [...catalog.value.datasets.map(({ name }) => name), "pj viewer"].join(" · ")));
effect(() => void (openTab.value = canSearch.value ? "Search" : undefined));
addEventListener("keydown", onShortcut);
// A new run of `pj view` on the same port differs only in the fragment, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());
render(<App />, document.body);
