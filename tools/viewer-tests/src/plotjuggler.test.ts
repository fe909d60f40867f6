import { expect, test } from "vitest";
import { valueOf } from "../test/page.js";
import { crashedFlight } from "../test/recordings.js";
import { describeInBrowser, expectSoon, openPage, openViewer, view, writeFiles } from "../test/viewer.js";

const tab = (name, plot) =>
  `<Tab tab_name="${name}"><Container><DockSplitter><DockArea>${plot}</DockArea></DockSplitter></Container></Tab>`;
const LAYOUT = `<?xml version='1.0' encoding='UTF-8'?>
<root>
  <tabbed_widget>
    ${tab("Attitude", '<plot flip_y="true"><curve name="attitude.00/q.02"/><curve name="roll [mrad]"/></plot>')}
    ${tab("Spare", "<plot/>")}
  </tabbed_widget>
  <customMathEquations>
    <snippet name="roll [mrad]"><function>return 1000 * value</function><linked_source>setpoint/roll</linked_source></snippet>
  </customMathEquations>
</root>`;

async function expectLayoutOn(page) {
  await expectSoon(() => Promise.all(["attitude.00/q.02", "roll [mrad]"].map((name) => valueOf(page, name)))).toEqual([
    "0",
    "100",
  ]);
  expect(await page.getByRole("tab", { name: /Attitude|Spare/ }).count()).toBe(2);
}

describeInBrowser("a layout of PlotJuggler", () => {
  const files = () => writeFiles({ "flight.ulg": crashedFlight(), "view.xml": LAYOUT });

  test("opens beside its log on the page, which says what was left out", async () => {
    const page = await openViewer("static files", files());
    await expectLayoutOn(page);
    await page.getByText("view.xml: left out the flip of an axis").waitFor();
  });

  test("opens with pj view, which warns of what was left out", async () => {
    const [log, layout] = files();
    const server = await view([log, "--layout", layout]);
    await expectLayoutOn(await openPage(server.url));
    await server.stderr(/warning\[layout-left-out\]: .*view.xml: left out the flip/);
  });
});
