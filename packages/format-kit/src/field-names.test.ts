import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { uniqueNames } from "./index.js";

test("a repeated name takes the first suffix that no other column has", () => {
  const host = new RecordingHost();
  expect(uniqueNames(["amp", "amp", "amp_2", "amp"], host)).toEqual(["amp", "amp_3", "amp_2", "amp_4"]);
  expect(host.warnings.map(({ code }) => code)).toEqual(["duplicate-name", "duplicate-name"]);
});

test("an unnamed column is numbered, without taking a name that the file uses", () => {
  expect(uniqueNames(["", "", "column_2"], new RecordingHost())).toEqual(["column_1", "column_2_2", "column_2"]);
});
