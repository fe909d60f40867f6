// The one form that schemas in `.msg` and in IDL are both parsed into.

/** A member of a message type. */
export interface MemberDefinition {
  readonly name: string;
  /** A built-in type such as `float64`, or a message type as `package/Name`. */
  readonly type: string;
  /** Makes it an array, with a fixed length or a length in each message. */
  readonly length?: number | "variable" | undefined;
}

/** Message types as a schema defines them, whatever its language. */
export interface Schema {
  readonly root: string;
  readonly types: ReadonlyMap<string, readonly MemberDefinition[]>;
}

/** A member as Foxglove's parsers and tables describe it. */
interface FoxgloveMember {
  readonly name: string;
  readonly type: string;
  readonly isConstant?: boolean;
  readonly isArray?: boolean;
  readonly arrayLength?: number | undefined;
}

/** `sensor_msgs/msg/Imu`, `sensor_msgs::msg::Imu` and `sensor_msgs/Imu` are one type, known by the last name. */
export function shortTypeName(name: string): string {
  return name.replaceAll("::", "/").replace(/\/(msg|srv|action)\//, "/");
}

export function fromFoxglove(members: readonly FoxgloveMember[]): MemberDefinition[] {
  return members
    .filter((member) => !member.isConstant)
    .map(({ name, type, isArray, arrayLength }) => ({
      name,
      type: shortTypeName(type),
      length: isArray ? (arrayLength ?? "variable") : undefined,
    }));
}
