// Shares the page's frames among the plots that follow live data. Each commit of rows would otherwise have all of them
// ask and draw in the same frame, which then takes many frames' time.
//
// What an update costs cannot be timed, since a canvas is rasterised after the script has ended. So the time that is
// allowed for one grows whenever a frame with draws comes out late, and shrinks slowly while they are on time. The two
// factors balance where about one frame in 25 is late. Late frames may have other causes, so they never slow a plot to where
// it stutters.

/** The length of a frame. */
export const FRAME_MS: number = 1000 / 60;
const UPDATE_MS = { least: 4, first: 5.5, most: 12 };
const FACTOR = { late: 1.1, onTime: 0.996 };
const STUTTER_MS = 88;

const following = new Set<object>();
/** In the order in which they asked. */
const waiting = new Map<object, () => void>();
let updateMs = UPDATE_MS.first;
let frame: number | undefined;

function drawSome(nowMs: number, lastDrawMs?: number): void {
  if (lastDrawMs !== undefined) {
    const factor = nowMs - lastDrawMs > 1.5 * FRAME_MS ? FACTOR.late : FACTOR.onTime;
    const mostMs = Math.min(UPDATE_MS.most, Math.max(UPDATE_MS.first, STUTTER_MS / following.size));
    updateMs = Math.max(UPDATE_MS.least, Math.min(mostMs, updateMs * factor));
  }
  const due = [...waiting].slice(0, Math.ceil(FRAME_MS / updateMs));
  for (const [plot] of due) waiting.delete(plot);
  frame = due.length > 0 ? requestAnimationFrame((nextMs) => drawSome(nextMs, nowMs)) : undefined;
  for (const [, draw] of due) draw();
}

/** Says whether a plot follows live data. */
export function setFollowing(plot: object, isFollowing: boolean): void {
  if (isFollowing) following.add(plot);
  else following.delete(plot);
}

/** How long each of the plots that follow should wait between updates, so that together they leave the page its frames. */
export function liveIntervalMs(): number {
  return following.size * updateMs;
}

/** Has a plot drawn in the next frame that has room, if it follows live data. Tells whether it does. */
export function takeTurn(plot: object, draw: () => void): boolean {
  if (!following.has(plot)) return false;
  waiting.set(plot, draw);
  frame ??= requestAnimationFrame((nowMs) => drawSome(nowMs));
  return true;
}

/** Gives up a plot's turn. */
export function dropTurn(plot: object): void {
  waiting.delete(plot);
}
