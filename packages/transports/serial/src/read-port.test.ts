import { expect, test } from "vitest";
import { parsePortUrl } from "./port-address.js";
import { readPort } from "./read-port.js";

test.for([
  ["serial:///dev/ttyUSB0", false, { path: "/dev/ttyUSB0", baudRate: 115_200, encoding: "text" }],
  ["serial://dev/ttyACM0?baud=9600", false, { path: "/dev/ttyACM0", baudRate: 9600 }],
  ["serial://ttyACM0?encoding=json", false, { path: "/dev/ttyACM0", encoding: "json" }],
  ["serial://COM3", true, { path: "COM3" }],
])("%s names a port", ([url, isWindows, address]) => {
  expect(parsePortUrl(url, {}, isWindows).value).toMatchObject(address);
});

test.for(["serial://", "serial://COM3?baud=0", "serial://COM3?baudrate=9600"])("%s is refused", (url) => {
  expect(parsePortUrl(url, {}, false).error.code).toBe("bad-url");
});

test("without the native library, the error says what to install", async () => {
  const { error } = await readPort(() => Promise.reject(new Error("not found")), "serial://COM3", {}, {});
  expect(error).toEqual({ code: "missing-dependency", message: expect.stringContaining("npm install serialport") });
});
