// The schemas of common ROS types, for a channel that brings none.
import { ros1, ros2galactic, ros2humble, ros2jazzy } from "@foxglove/rosmsg-msgs-common";
import { fromFoxglove, type MemberDefinition, type Schema, shortTypeName } from "./definition.js";

type Release = Record<string, (typeof ros1)["std_msgs/Header"]>;

/** The known versions of a common ROS type, the likeliest first: bags came without definitions up to Humble. */
export function commonSchemas(typeName: string, isRos2: boolean): Schema[] {
  const root = shortTypeName(typeName);
  const releases: Release[] = isRos2 ? [ros2humble, ros2galactic, ros2jazzy] : [ros1];
  return releases
    .filter((release) => Object.hasOwn(release, root))
    .map((release) => {
      const types = new Map<string, MemberDefinition[]>();
      for (const [name, { definitions }] of Object.entries(release)) types.set(name, fromFoxglove(definitions));
      return { root, types };
    });
}
