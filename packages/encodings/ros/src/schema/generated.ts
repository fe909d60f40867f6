// The types that ROS 2 generates around a service or an action. A recorder stores only the `.srv` or `.action` file, and
// names a type such as `AddTwoInts_Event` that is in no file.
import type { MemberDefinition, Schema } from "./definition.js";

const member = (type: string, name: string, length?: MemberDefinition["length"]): MemberDefinition => ({
  type,
  name,
  length,
});

const GOAL_ID = member("unique_identifier_msgs/UUID", "goal_id");
const STAMP = member("builtin_interfaces/Time", "stamp");
const STATUS = member("int8", "status");
const GOAL_INFO = "action_msgs/GoalInfo";

/** What the generated types use, and the types of an action's topics that are the same for every action. */
const FIXED_TYPES = Object.entries({
  "service_msgs/ServiceEventInfo": [
    member("uint8", "event_type"),
    STAMP,
    member("char", "client_gid", 16),
    member("int64", "sequence_number"),
  ],
  "unique_identifier_msgs/UUID": [member("uint8", "uuid", 16)],
  [GOAL_INFO]: [GOAL_ID, STAMP],
  "action_msgs/GoalStatus": [member(GOAL_INFO, "goal_info"), STATUS],
  "action_msgs/GoalStatusArray": [member("action_msgs/GoalStatus", "status_list", "variable")],
  "action_msgs/CancelGoal_Request": [member(GOAL_INFO, "goal_info")],
  "action_msgs/CancelGoal_Response": [member("int8", "return_code"), member(GOAL_INFO, "goals_canceling", "variable")],
});

/** Adds the generated types that a schema does not define itself. */
export function withGeneratedTypes(schema: Schema): Schema {
  const types = new Map([...FIXED_TYPES, ...schema.types]);
  const add = (name: string, ...members: MemberDefinition[]): unknown => types.has(name) || types.set(name, members);
  const stemsOf = (suffix: string): string[] =>
    [...types.keys()].filter((name) => name.endsWith(suffix)).map((name) => name.slice(0, -suffix.length));
  for (const action of stemsOf("_Feedback")) {
    add(`${action}_FeedbackMessage`, GOAL_ID, member(`${action}_Feedback`, "feedback"));
    add(`${action}_SendGoal_Request`, GOAL_ID, member(`${action}_Goal`, "goal"));
    add(`${action}_SendGoal_Response`, member("bool", "accepted"), STAMP);
    add(`${action}_GetResult_Request`, GOAL_ID);
    add(`${action}_GetResult_Response`, STATUS, member(`${action}_Result`, "result"));
  }
  for (const service of stemsOf("_Request")) {
    // An event holds a request or a response, or neither if only metadata is published.
    const halves = [
      member(`${service}_Request`, "request", "variable"),
      member(`${service}_Response`, "response", "variable"),
    ];
    add(`${service}_Event`, member("service_msgs/ServiceEventInfo", "info"), ...halves);
  }
  return { ...schema, types };
}
