// Turns a schema into the plan by which its values are read. It follows the Avro specification, version 1.12.
import { LIMITS, messageOf, PjError, type PrimitiveType, type TimeUnit } from "@pj/base";
import { tooDeep } from "@pj/format-kit";
import { type LogicalType, logicalTypeOf } from "./logical-type.js";
import { type Definition, fullName, namespaceOf } from "./names.js";

/** A field of a record, or a branch of a union. */
export interface Member {
  readonly name: string;
  readonly plan: Plan;
}

/** How to read one type. All plans have the same properties, so that reading them stays quick. */
export class Plan {
  /** How it is stored. `optional` is a union of at most one type besides null. A type that takes no bytes is `null`. */
  kind: (typeof PRIMITIVES)[number] | "fixed" | "enum" | "record" | "array" | "map" | "optional" | "union";
  /** The type of its field, unless it holds other values. */
  type: PrimitiveType | undefined;
  logical: LogicalType["logical"] = undefined;
  /** Of an instant. */
  unit: TimeUnit | undefined = undefined;
  scale = 0;
  /** The full name of a named type. */
  name = "";
  size = 0;
  symbols: readonly string[] = [];
  /** An array or a map has one, for its values. */
  members: Member[] = [];

  constructor(kind: Plan["kind"]) {
    this.kind = kind;
    this.type = TYPES[kind];
  }
}

const PRIMITIVES = ["null", "boolean", "int", "long", "float", "double", "bytes", "string"] as const;
const TYPES: Partial<Record<Plan["kind"], PrimitiveType>> = {
  boolean: "bool",
  int: "int32",
  long: "int64",
  float: "float32",
  double: "float64",
  string: "string",
  enum: "string",
};

function check(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new PjError("bad-schema", fault);
}

class Planner {
  readonly named = new Map<string, Plan>();

  plan(schema: unknown, namespace: string, depth: number): Plan {
    if (depth > LIMITS.nesting) throw tooDeep();
    if (typeof schema === "string") return this.#byName(schema, namespace);
    if (Array.isArray(schema)) return union(schema.map((branch) => this.plan(branch, namespace, depth + 1)));
    check(typeof schema === "object" && schema !== null, "a type is missing");
    const definition = schema as Definition;
    const { type } = definition;
    if (type === "array" || type === "map") {
      const values = this.plan(type === "array" ? definition.items : definition.values, namespace, depth + 1);
      return Object.assign(new Plan(type), { members: [{ name: "", plan: values }] });
    }
    const isNamed = type === "record" || type === "error" || type === "enum" || type === "fixed";
    const plan = isNamed ? this.#define(definition, namespace, depth) : this.plan(type, namespace, depth + 1);
    // A plan that is only referred to by its name is shared.
    return isNamed || plan.kind === type ? Object.assign(plan, logicalTypeOf(definition, plan)) : plan;
  }

  #byName(name: string, namespace: string): Plan {
    const kind = PRIMITIVES.find((primitive) => primitive === name);
    const plan = kind ? new Plan(kind) : (this.named.get(fullName(name, namespace)) ?? this.named.get(name));
    check(plan, `the type "${name}" is not defined`);
    return plan;
  }

  #define(definition: Definition, enclosing: string, depth: number): Plan {
    const { type, name, fields, symbols, size } = definition;
    check(typeof name === "string", "a record, enum or fixed has no name");
    const namespace = namespaceOf(definition, enclosing);
    const plan = new Plan(type === "enum" || type === "fixed" ? type : "record");
    this.named.set((plan.name = fullName(name, namespace)), plan);
    if (plan.kind === "enum") {
      check(Array.isArray(symbols), `the enum "${name}" has no symbols`);
      plan.symbols = symbols.map(String);
    } else if (plan.kind === "fixed") {
      check(Number.isSafeInteger(size) && (size as number) >= 0, `"${name}" has no size`);
      if ((plan.size = size as number) === 0) plan.kind = "null";
    } else {
      check(Array.isArray(fields), `the record "${name}" has no fields`);
      plan.members = (fields as (Definition | null)[])
        .map((field) => ({ name: String(field?.name), plan: this.plan(field?.type, namespace, depth + 1) }))
        .filter((member) => member.plan.kind !== "null");
      // So every other value takes a byte, and a message's length bounds the work.
      if (plan.members.length === 0) plan.kind = "null";
    }
    return plan;
  }
}

function union(branches: readonly Plan[]): Plan {
  const others = branches.filter(({ kind }) => kind !== "null");
  const plan = new Plan(others.length > 1 ? "union" : "optional");
  const shortName = ({ name, kind }: Plan): string => name.slice(name.lastIndexOf(".") + 1) || kind;
  plan.members = branches.map((branch) => ({ name: shortName(branch), plan: branch }));
  if (others.length === 1) [plan.type, plan.unit] = [others[0]!.type, others[0]!.unit];
  return plan;
}

/** Of a list of schemas, as MCAP may hold, `typeName` picks one. Throws `bad-schema` or `limit`. */
export function planSchema(text: Uint8Array, typeName = ""): Plan {
  let schema: unknown;
  try {
    schema = JSON.parse(new TextDecoder().decode(text));
  } catch (thrown) {
    throw new PjError("bad-schema", `it is not JSON: ${messageOf(thrown)}`);
  }
  const planner = new Planner();
  const plan = planner.plan(schema, "", 0);
  return (Array.isArray(schema) && planner.named.get(typeName)) || plan;
}
