import { expect, test } from "vitest";
import {
  choose,
  derive,
  drop,
  enter,
  fieldOf,
  legendsOf,
  plot,
  press,
  setCursors,
  showPanel,
  showRange,
  valueOf,
} from "../test/page.js";
import { table } from "../test/recordings.js";
import { senderTo } from "../test/udp.js";
import { describeInBrowser, expectSoon, openPage, openViewer, view, WAYS, writeFiles } from "../test/viewer.js";

const ramp = () => writeFiles({ "t.csv": table(101, (i) => ({ time: i, v: i })) });
const layoutOf = (content) => JSON.stringify({ format: "pj-layout", version: 2, ...content });

describeInBrowser("the user's work", () => {
  test.each(WAYS)("comes back after a reload, from %s", async (way) => {
    const paths = ramp();
    const page = await openViewer(way, paths);
    await plot(page, "t/v");
    await derive(page, "twice", "2 * {v}");
    await showPanel(page, "Runs");
    await enter(page, "Offset of t.csv", "10");
    await expectSoon(() => fieldOf(page, "End of the view")).toBe("90.000");
    await showRange(page, "20", "40");
    await setCursors(page, "25", "30");
    await page.reload();
    if (way === "static files") {
      await page.getByRole("heading", { name: "Open t.csv again" }).waitFor();
      // A second reload must not take the wait for an empty session.
      await page.reload();
      await choose(page, "Open files", paths);
    }
    await expectSoon(() => valueOf(page, "twice/value")).toBe("80");
    expect(await legendsOf(page)).toEqual([["t/v"], ["twice/value"]]);
    const fields = ["Start of the view", "End of the view", "Cursor", "Offset of t.csv"];
    expect(await Promise.all(fields.map(async (label) => Number(await fieldOf(page, label))))).toEqual([
      20, 40, 30, 10,
    ]);
    expect(await page.getByLabel("Time between the cursors").textContent()).toBe("5 s");
  });

  test("is offered again in a new tab", async () => {
    const paths = ramp();
    const first = await openViewer("static files", paths);
    await derive(first, "twice", "2 * {v}");
    const [url, context] = [first.url(), first.context()];
    await first.goto("about:blank");
    const page = await context.newPage();
    await page.goto(url);
    await press(page, "Go on with t.csv");
    await choose(page, "Open files", paths);
    await expectSoon(() => valueOf(page, "twice/value")).toBe("200");
  });

  test("has each change undone and redone, and loses nothing to a layout", async () => {
    const page = await openViewer("static files", ramp());
    await showPanel(page, "Runs");
    const state = async () => ({
      plots: await legendsOf(page),
      offset: await fieldOf(page, "Offset of t.csv"),
      derived: await page.getByRole("treeitem", { name: /^(twice|half)$/ }).count(),
    });
    const layout = layoutOf({
      tabs: [{ panes: [{ series: ["half"] }] }],
      derived: [{ name: "half", source: "{v} / 2" }],
    });
    const both = [["t/v"], ["twice/value"]];
    const steps = [
      [async () => {}, { plots: [], offset: "0", derived: 0 }],
      [() => page.getByRole("treeitem", { name: "t/v" }).click(), { plots: [["t/v"]], offset: "0", derived: 0 }],
      [() => derive(page, "twice", "2 * {v}"), { plots: both, offset: "0", derived: 1 }],
      [() => enter(page, "Offset of t.csv", "7"), { plots: both, offset: "7", derived: 1 }],
      [() => page.getByLabel("Close plot").first().click(), { plots: [both[1]], offset: "7", derived: 1 }],
      [() => drop(page, { "l.json": layout }), { plots: [["half"]], offset: "7", derived: 2 }],
    ];
    for (const [act, expected] of steps) {
      await act();
      await expectSoon(state).toEqual(expected);
    }
    for (const [, expected] of steps.toReversed().slice(1)) {
      await page.keyboard.press("Control+z");
      await expectSoon(state).toEqual(expected);
    }
    for (const [, expected] of steps.slice(1)) {
      await press(page, "Redo");
      await expectSoon(state).toEqual(expected);
    }
  });

  test("stays when a file is dropped on pj view, whether that opens or not", async () => {
    const page = await openViewer("pj view", ramp());
    await plot(page, "t/v");
    await drop(page, { "notes.xyz": "\0\0\0" });
    await page.getByRole("alert").getByText("no known format").waitFor();
    expect(await valueOf(page, "t/v")).toBe("100");

    await drop(page, { "next.csv": "time,v\n0,5\n1,6\n" });
    await expectSoon(() => valueOf(page, "next/v")).toBe("6");
    await page.getByLabel("Data on show").selectOption("Inputs of pj view");
    await expectSoon(() => valueOf(page, "t/v")).toBe("100");
  });

  test("keeps a typed script through Esc and a reload", async () => {
    const page = await openViewer("pj view", ramp());
    await press(page, "Derive");
    await press(page, "Lua");
    await page.getByLabel("Definition", { exact: true }).fill("return value +");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.reload();
    await press(page, "Derive");
    expect(await fieldOf(page, "Definition")).toBe("return value +");
  });

  test("is added to by a --series that comes late", async () => {
    const server = await view(["udp://127.0.0.1:0", "--series", "late"]);
    const [page, send] = [await openPage(server.url), await senderTo(server)];
    await send({ t: 1, n: 1 });
    await plot(page, "udp/n");
    await send({ t: 2, late: 7 });
    await expectSoon(() => legendsOf(page)).toEqual([["udp/n"], ["udp/late"]]);
  });

  test("follows a derived series that is renamed, and is named before one is deleted", async () => {
    const page = await openViewer("static files", ramp());
    await derive(page, "twice", "2 * {v}");
    await derive(page, "more", "{twice} + 1");
    await press(page, "Derive");
    await press(page.getByRole("dialog"), "twice");
    await page.getByLabel("Name", { exact: true }).fill("double");
    await page.getByText("Used by more and 1 plot, which will follow the new name.").waitFor();
    await press(page, "Save");
    await expectSoon(() => legendsOf(page)).toEqual([["double/value"], ["more/value"]]);
    await expectSoon(() => valueOf(page, "more/value")).toBe("201");

    await press(page, "Derive");
    await press(page.getByRole("dialog"), "double");
    await press(page, "Delete");
    await press(page, "Delete double and more");
    await expectSoon(() => legendsOf(page)).toEqual([[], []]);
    await press(page, "Close");
    await press(page, "Undo");
    await expectSoon(() => valueOf(page, "more/value")).toBe("201");
  });
});
