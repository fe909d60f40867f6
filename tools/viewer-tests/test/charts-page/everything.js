// Keeps every export of the client and the charts in a bundle.
import * as charts from "@pj/charts";
import * as client from "@pj/client";

Object.assign(globalThis, { charts, client });
