// Live data changes what the page shows in every frame, and each new text has the browser lay out and paint the page.

/** Nobody can read figures that change faster. */
const REST_MS = 200;

/** Gives a function that calls `show`: at once if it is told to or has rested, and otherwise when it has. */
export function calmed(show: () => void): (isUrgent: boolean) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shownAt = -Infinity;
  const now = (): void => {
    clearTimeout(timer);
    [timer, shownAt] = [undefined, performance.now()];
    show();
  };
  return (isUrgent) => {
    // The plots' legends change at these multiples too.
    const waitMs = REST_MS * Math.round(shownAt / REST_MS + 1) - performance.now();
    if (isUrgent || waitMs <= 0) now();
    else timer ??= setTimeout(now, waitMs);
  };
}
