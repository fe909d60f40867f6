// What a user does on the page, and reads off it.

/** Presses a button. */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Chooses from the menu of a plot, by default the first. */
export async function fromMenu(page, name, card = page) {
  await card.getByRole("button", { name: "Plot menu" }).first().click();
  await page.getByRole("menuitem", { name, exact: true }).click();
}

/** The kinds of the plots on show. */
export const cardsOf = (page) => page.locator(".dock .card").evaluateAll((all) => all.map((card) => card.ariaLabel));

/** Drops files on the page, each given by its name and its text. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.locator(".app").dispatchEvent("drop", { dataTransfer });
}

/** Types into a field that takes effect on Enter. */
export async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Shows a range, given in the words of the page. */
export async function showRange(page, from, to) {
  await enter(page, "End of the view", to);
  await enter(page, "Start of the view", from);
  await enter(page, "End of the view", to);
}

/** Presses a button that asks for files, and chooses some. */
export async function choose(page, button, paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(paths);
}

/** Presses a button that saves a file, or does something else that does, and gives that file's path. */
export async function save(page, how) {
  const [download] = await Promise.all([page.waitForEvent("download"), how.call ? how() : press(page, how)]);
  return download.path();
}

/** Searches for a series, and clicks it. */
export async function plot(page, path, { alone = false } = {}) {
  await page.getByLabel("Search series").fill(path);
  await page
    .getByRole("treeitem", { name: path, exact: true })
    .first()
    .click({ modifiers: alone ? ["Shift"] : [] });
}

/** Adds a derived series, which also plots it. */
export async function derive(page, name, source, language = "Expression") {
  await press(page, "Derive");
  await press(page, language);
  await page.getByLabel("Definition", { exact: true }).fill(source);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Add and plot");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** A series' entry in a time plot's legend. */
export const legendOf = (page, name) =>
  page.getByRole("region", { name: "Time plot" }).getByRole("group", { name, exact: true }).first();

/** The value that the legend shows for a series. */
export const valueOf = (page, name) => legendOf(page, name).locator("output").textContent();

/** A series' line of the statistics, by heading. */
export async function statisticsOf(page, name) {
  const table = page.getByRole("table", { name: "Statistics" });
  const headings = await table.locator("thead th").allTextContents();
  const cells = await table
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .locator("th, td")
    .allTextContents();
  return Object.fromEntries(cells.map((cell, i) => [headings[i], cell]));
}

/**
 * What the first time plot has drawn in a colour of the palette, once it is up to date: for each column of its plotting
 * area, the height of the topmost pixel from 0 to 1, or `null`.
 */
export function inkOf(page, color) {
  return page.evaluate(async (place) => {
    const card = document.querySelector("pj-plot");
    do for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    while (card.ariaBusy === "true");
    await new Promise(requestAnimationFrame);
    const canvas = card.shadowRoot.querySelector("canvas");
    const [whole, area] = [canvas, card.shadowRoot.querySelector(".area")].map((each) => each.getBoundingClientRect());
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(area.x - whole.x, area.y - whole.y, area.width, area.height);
    const wanted = getComputedStyle([...card.shadowRoot.querySelectorAll(".probes i")].slice(-8)[place])
      .color.match(/\d+/g)
      .map(Number);
    const isInk = (at) => data[at + 3] > 90 && wanted.every((level, i) => Math.abs(data[at + i] - level) < 40);
    return Array.from({ length: width }, (_, x) => {
      for (let y = 0; y < height; y++) if (isInk(4 * (y * width + x))) return 1 - y / height;
      return null;
    });
  }, color);
}

/** What a field holds. */
export const fieldOf = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

/** Opens a tab of the panel under the plots. */
export const showPanel = (page, name) =>
  page.getByRole("tablist", { name: "Panels" }).getByRole("tab", { name }).click();

/** The names in each plot's legend. */
export const legendsOf = (page) =>
  page
    .locator(".dock .card")
    .evaluateAll((all) =>
      all.map((card) => [...card.shadowRoot.querySelectorAll(".entry")].map(({ ariaLabel }) => ariaLabel)),
    );

/** Puts the second cursor at one time, and the cursor at another. */
export async function setCursors(page, mark, cursor) {
  await enter(page, "Cursor", mark);
  await page.keyboard.press("m");
  await enter(page, "Cursor", cursor);
}

/** Lets the page copy, and gives what reads the clipboard's text. */
export async function clipboardOf(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  return () => page.evaluate(() => navigator.clipboard.readText());
}
