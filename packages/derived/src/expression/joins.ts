// The functions that make a series follow the rows of the others, and how each finds its value there.
import type { Following } from "../join.js";
import { toNanoseconds } from "../times.js";
import { invalid } from "./parse.js";

/** The last sample at or before a row. */
export const PREVIOUS: Following = { mode: "previous" };

/** Its series must have a NaN in each gap. */
export const LINEAR: Following = { mode: "linear", skipsNaN: true };

/** Takes the values of a call's arguments after the series. */
type JoinFunction = (parameters: readonly number[]) => Following;

function plain(join: Following): JoinFunction {
  return (parameters) => {
    if (parameters.length > 0) throw invalid(`call it as ${join.mode}(series)`);
    return join;
  };
}

const within: JoinFunction = ([seconds = NaN, ...rest]) => {
  if (rest.length > 0 || !(seconds >= 0 && seconds < Infinity))
    throw invalid("call it as within(series, seconds), with a constant that is 0 or more");
  return { mode: "previous", maxGapNs: toNanoseconds(seconds) };
};

/** By name. */
export const JOINS: ReadonlyMap<string, JoinFunction> = new Map([
  ["previous", plain(PREVIOUS)],
  ["linear", plain(LINEAR)],
  ["nearest", plain({ mode: "nearest" })],
  ["within", within],
]);
