import { describe, expect, it } from "vitest";
import { bind, channelOf, encoderOf } from "../../test/channel.js";

const LINE = `${"=".repeat(80)}\n`;
const channel = (typeName, text, schemaEncoding = "ros2msg") => ({
  ...channelOf("cdr", { [typeName]: text }),
  schemaEncoding,
});

const INFO = {
  "s/Info": "uint8 event_type\nbuiltin_interfaces/Time stamp\nuint8[16] client_gid\nint64 sequence_number",
};
const UUID = { "u/UUID": "uint8[16] uuid" };
const eventOf = (request, response, more = {}) =>
  encoderOf("cdr", {
    "p/E": "s/Info info\np/Q[] request\np/R[] response",
    "p/Q": request,
    "p/R": response,
    ...INFO,
    ...more,
  });

describe("a service's events", () => {
  const ADD = "int64 a\nint64 b\n---\nint64 sum\n";
  const IN_IDL =
    "module p { module srv { struct Add_Request { int64 a; int64 b; }; struct Add_Response { int64 sum; }; }; };";

  it.each([
    ["as rosbag2 stores it", `${LINE}SRV: p/srv/Add\n${ADD}`, "unknown"],
    ["under a heading", `${LINE}SRV: p/srv/Add\r\n${ADD}`, "ros2msg"],
    ["with no heading", ADD, "ros2msg"],
    ["in IDL", IN_IDL, "ros2idl"],
  ])("are read by its definition %s", async (_, text, schemaEncoding) => {
    const { push, fields, codes } = await bind(channel("p/srv/Add_Event", text, schemaEncoding));
    const encode = eventOf("int64 a\nint64 b", "int64 sum");
    push(encode({ info: { event_type: 1, sequence_number: 9n }, request: [{ a: 2n, b: 3n }] }));
    push(encode({ info: { event_type: 2, stamp: { sec: 4, nanosec: 0 } }, response: [{ sum: 5n }] }));
    expect(fields()).toMatchObject([
      { "info.event_type": 1, "info.sequence_number": 9n, "request[0].a": 2n, "request[0].b": 3n },
      { "info.event_type": 2, "info.stamp.sec": 4, "response[0].sum": 5n },
    ]);
    expect(codes()).toEqual([]);
  });

  it.each([
    ["MSG: p/Pose\nfloat64 x", "ros2msg"],
    ["IDL: p/msg/Pose\nmodule p { module msg { struct Pose { double x; }; }; };", "ros2idl"],
  ])("may have an empty request, and use %j", async (used, schemaEncoding) => {
    const { push, fields } = await bind(
      channel("p/srv/Get_Event", `${LINE}SRV: p/srv/Get\n---\nPose pose\n${LINE}${used}`, schemaEncoding),
    );
    push(eventOf("int8 K=1", "float64 x")({ request: [{}], response: [{ x: 1.5 }] }));
    expect(fields()).toMatchObject([{ "response[0].pose.x": 1.5 }]);
  });
});

const GOAL = { ...UUID, "a/Goal": "u/UUID goal_id\nbuiltin_interfaces/Time stamp\nint8 status" };
it.each([
  [
    "p/action/Go_FeedbackMessage",
    encoderOf("cdr", { "p/F": "u/UUID id\nfloat32 left", ...UUID })({ left: 2.5 }),
    { "feedback.left": 2.5 },
  ],
  [
    "p/action/Go_SendGoal_Event",
    eventOf("u/UUID id\nint32 n", "bool ok", UUID)({ request: [{ n: 7 }] }),
    { "request[0].goal.steps": 7 },
  ],
  [
    "p/action/Go_GetResult_Event",
    eventOf("u/UUID id", "int8 s\nbool d", UUID)({ response: [{ s: 4, d: true }] }),
    { "response[0].status": 4, "response[0].result.done": true },
  ],
  [
    "action_msgs/msg/GoalStatusArray",
    encoderOf("cdr", { "a/All": "a/Goal[] all", ...GOAL })({ all: [{ status: 2 }] }),
    { "status_list[0].status": 2 },
  ],
])("%s is read by its action's definition", async (typeName, payload, wanted) => {
  const { push, fields, codes } = await bind(
    channel(typeName, `${LINE}ACTION: p/action/Go\nint32 steps\n---\nbool done\n---\nfloat32 left`),
  );
  push(payload);
  expect([fields(), codes()]).toMatchObject([[wanted], []]);
});

it.each([new Uint8Array(), undefined])(
  "an empty type gives rows, and a message that is not empty is kept (%#)",
  async (schema) => {
    const { push, times, codes } = await bind({ ...channel("p/msg/Ping", ""), schema });
    push([0, 1, 0, 0, 0]);
    push([0, 1, 0, 0, 0, 0, 0, 0]);
    expect([times(), codes()]).toEqual([[7n, 7n], []]);
    expect(push([0, 1, 0, 0, 0, 0, 128, 63]).error?.code).not.toBe("bad-message");
    expect([times().length, codes()]).toEqual([2, ["unsupported"]]);
  },
);

describe("IDL with lines for the preprocessor", () => {
  const guarded = `#ifndef P__MSG__A_IDL_\r\n#define P__MSG__A_IDL_\r\n#pragma once\n#include <other.idl>\n#define N \\\n 2 // axes
    /* An example:\n#endif\n */
    module p { module msg { struct A {
      @verbatim (language="comment", text="see http://x/N /* #if") octet a[N];
    #if defined(WIDE)\n int64 b;\n  # if 1\n octet no;\n  # endif\n#elif !N\n int32 b;\n#else\n octet b;\n#endif
    }; }; };\n#pragma keylist A a\n#endif // P__MSG__A_IDL_\n`;

  it("keeps what its conditions pick, once", async () => {
    const { push, fields } = await bind(channel("p/msg/A", `${LINE}IDL: p/msg/A\n${guarded}`.repeat(2), "ros2idl"));
    push([0, 1, 0, 0, 1, 2, 3]);
    expect(fields()).toEqual([{ "a[0]": 1, "a[1]": 2, b: 3 }]);
  });

  it.each([
    ["#if VERSION > 2\n#endif", "cannot be evaluated"],
    ["#define A A A\n".repeat(99), "passes 256 characters"],
  ])("is refused where it cannot be sure (%#)", async (lines, cause) => {
    await expect(bind(channel("p/msg/A", `${lines}\n${guarded}`, "ros2idl"))).rejects.toThrow(cause);
  });
});
