import { expect, test } from "vitest";
import { flattenTypeTree } from "./index.js";

const point = { kind: "struct", members: [{ name: "x", node: { kind: "primitive", type: "float32" } }] };
const tree = {
  kind: "struct",
  members: [
    { name: "corners", node: { kind: "array", length: 3, element: point } },
    { name: "trail", node: { kind: "array", element: point } },
    { name: "mode", node: { kind: "enum", type: "uint8", labels: [{ name: "idle", value: 0 }] } },
  ],
};

test("flattens fixed arrays up to the limit, enums as integers, and variable arrays not at all", () => {
  expect([...flattenTypeTree(tree, { path: "pose", arrayLimit: 2 })]).toEqual([
    { path: "pose.corners[0].x", type: "float32" },
    { path: "pose.corners[1].x", type: "float32" },
    { path: "pose.mode", type: "uint8" },
  ]);
});
