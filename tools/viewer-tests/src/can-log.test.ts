import { test } from "vitest";
import { drop, plot, valueOf } from "../test/page.js";
import { describeInBrowser, expectSoon, openViewer, WAYS, writeFiles } from "../test/viewer.js";

const LOG = { "bus.log": "(1.0) can0 100#E204\n(2.0) can0 100#E204\n" };
const DBC = { "pack.dbc": 'BO_ 256 Pack: 2 Bms\n SG_ Volts : 0|16@1+ (0.01,0) [0|655] "V" Dash\n' };

describeInBrowser("a CAN log", () => {
  test.each(WAYS)("is decoded by a DBC file that is opened with it, from %s", async (way) => {
    const page = await openViewer(way, writeFiles({ ...LOG, ...DBC }));
    await plot(page, "Pack/Volts");
    await expectSoon(() => valueOf(page, "Pack/Volts")).toContain("12.5");
  });

  test.each(WAYS)("is decoded by a DBC file that is dropped later, from %s", async (way) => {
    const page = await openViewer(way, writeFiles(LOG));
    await plot(page, "can0/0x100/length");
    await drop(page, DBC);
    await plot(page, "Pack/Volts", { alone: true });
    await expectSoon(() => valueOf(page, "Pack/Volts")).toContain("12.5");
  });
});
