import { expect, onTestFinished, test, vi } from "vitest";
import { dropTurn, liveIntervalMs, setFollowing, takeTurn } from "./live-turns.js";

test("live plots are drawn in turn, and less often while the page's frames are late, but never too seldom", () => {
  let [onFrame, nowMs] = [undefined, 0];
  vi.stubGlobal("requestAnimationFrame", (callback) => ((onFrame = callback), 1));
  const plots = Array.from({ length: 16 }, () => ({ draws: 0 }));
  onTestFinished(() => {
    for (const plot of plots) setFollowing(plot, false);
    vi.unstubAllGlobals();
  });
  const total = () => plots.reduce((sum, { draws }) => sum + draws, 0);
  /** Gives the draws of the last frame. */
  const run = (frames, frameMs) => {
    let before;
    for (let i = 0; i < frames; i++) {
      before = total();
      for (const plot of plots) takeTurn(plot, () => plot.draws++);
      onFrame((nowMs += frameMs));
    }
    return total() - before;
  };

  expect(takeTurn(plots[0], () => plots[0].draws++)).toBe(false);
  for (const plot of plots.slice(0, 4)) setFollowing(plot, true);
  expect([run(20, 34), liveIntervalMs()]).toEqual([2, 48]);
  for (const plot of plots) setFollowing(plot, true);
  expect([run(20, 34), liveIntervalMs()]).toEqual([4, 88]);
  expect([run(400, 16), liveIntervalMs()]).toEqual([5, 64]);
  // However often the others ask, none waits for more than one round.
  for (const plot of plots) plot.draws = 0;
  run(4, 16);
  const counts = plots.map(({ draws }) => draws);
  expect(counts).not.toContain(0);
  for (const plot of plots) dropTurn(plot);
  onFrame(nowMs + 16);
  expect(plots.map(({ draws }) => draws)).toEqual(counts);
});
