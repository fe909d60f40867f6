// The theme, and what else the browser remembers.
import { type Signal, signal } from "@preact/signals";

type Place = "localStorage" | "sessionStorage";

/** What was stored under a key. A browser may forbid storage, and then there is nothing. */
export function recall(place: Place, key: string): string | undefined {
  try {
    return globalThis[place].getItem(`pj:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores text under a key, if the browser allows it. */
export function remember(place: Place, key: string, text: string): void {
  try {
    globalThis[place].setItem(`pj:${key}`, text);
  } catch {
    // The page works as well without.
  }
}

/** The theme in use. */
export const theme: Signal<"light" | "dark"> = signal("light");

function setTheme(isDark: boolean): void {
  document.documentElement.dataset["theme"] = isDark ? "dark" : "light";
  theme.value = isDark ? "dark" : "light";
}

/** Uses the theme that the user chose last, or else the system's. */
export function followSystemTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const update = (): void =>
    setTheme((recall("localStorage", "theme") ?? (system.matches ? "dark" : "light")) === "dark");
  system.addEventListener("change", update);
  update();
}

/** Switches between light and dark, and remembers the choice. */
export function toggleTheme(): void {
  setTheme(theme.value === "light");
  remember("localStorage", "theme", theme.value);
}
