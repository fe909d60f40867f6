// Log lines and parameters, bounded in number and in length.
import type { Listing, LogLine, Parameter, RequestOf } from "@pj/client";
import type { Runtime } from "@pj/runtime";
import { shortened } from "./readings.js";

const MOST_ITEMS = 5000;

export function logs(runtime: Runtime, request: RequestOf<"logs">): Listing<LogLine> {
  const { items, total } = runtime.logs({ ...request, limit: MOST_ITEMS });
  return { items: items.map((line) => ({ ...line, text: shortened(line.text) })), total };
}

export function parameters(runtime: Runtime, request: RequestOf<"parameters">): Listing<Parameter> {
  const { items, total } = runtime.parameters({ ...request, limit: MOST_ITEMS });
  return { items: items.map((item) => ({ ...item, value: shortened(item.value) })), total };
}
