import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { httpLink } from "./link/http-link.js";
import { workerLink } from "./link/worker-link.js";
import { App } from "./shell/app.js";
import { onShortcut } from "./shell/keys.js";
import { catalog, connect, status } from "./state/connection.js";
import { followBackend, followClockResets } from "./state/layouts.js";
import { openTab } from "./state/open-views.js";
import { followSystemTheme } from "./state/preferences.js";

// Only `pj view` gives out a token. Without one the page runs an engine of its own.
const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? undefined;
const canSearch = computed(() => status.value?.searchable !== undefined);

followSystemTheme();
followBackend(token);
followClockResets();
void connect(token ? httpLink(token) : workerLink());
effect(() => void (document.title = [...catalog.value.datasets.map(({ name }) => name), "pj viewer"].join(" · ")));
effect(() => void (openTab.value = canSearch.value ? "Search" : undefined));
addEventListener("keydown", onShortcut);
// A new run of `pj view` on the same port differs only in the fragment, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());
// A canvas does not draw itself again when its font arrives.
void document.fonts.load("11px Inter").finally(() => render(<App />, document.body));
