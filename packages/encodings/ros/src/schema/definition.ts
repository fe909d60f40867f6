// The one form that schemas in `.msg` and in IDL are both parsed into.

/** A member of a message type. */
export interface MemberDefinition {
  readonly name: string;
  /** A built-in type such as `float64`, or a message type as `package/Name`. */
  readonly type: string;
  /** Makes it an array, with a fixed length or a length in each message. */
  readonly length?: number | "variable" | undefined;
  /** The further dimensions of an array. This and all that follow are only in IDL. */
  readonly innerLengths?: readonly number[] | undefined;
  readonly isEnum?: boolean;
  readonly isOptional?: boolean;
  /** Its number in a mutable struct. Default: one more than that of the member before it. */
  readonly id?: number | undefined;
  /** In a union, the values of the discriminator that choose it. The default case has none. */
  readonly labels?: readonly number[];
}

/** How a type may change between writers, which decides how it is laid out. */
export type Extensibility = "final" | "appendable" | "mutable";

/** What IDL says of a type besides its members. */
export interface TypeDetails {
  readonly extensibility: Extensibility | undefined;
  /** A union's first member is its discriminator. */
  readonly isUnion?: boolean;
  /** Whether it takes a byte if it has no members, as in ROS 2. */
  readonly isPadded: boolean;
}

/** Message types as a schema defines them, whatever its language. */
export interface Schema {
  readonly root: string;
  readonly types: ReadonlyMap<string, readonly MemberDefinition[]>;
  readonly details?: ReadonlyMap<string, TypeDetails> | undefined;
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
