import { expect, test } from "vitest";
import { rewordOptions } from "./reword-options.js";

test("options are reworded with their values, and all else is left alone", () => {
  const reword = (option, value) => (option === "other" ? undefined : `<${option}=${value}>`);
  expect(
    rewordOptions('timeUnit: pass `timeFormat`, `timeUnit: "ms"`, `rowTime: true`, `other` or `a b`', reword),
  ).toBe("timeUnit: pass <timeFormat=undefined>, <timeUnit=ms>, <rowTime=true>, `other` or `a b`");
});
