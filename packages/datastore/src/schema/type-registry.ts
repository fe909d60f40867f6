/** Registers the schemas that topics share, and lets them grow. */
import { fail, OK, ok, type Result, type SchemaId, type TypeTreeNode } from "@pj/base";
import { checkTree, findBreak, fingerprint } from "./compare-trees.js";

/** A named structure that topics share. */
export interface Schema {
  readonly id: SchemaId;
  readonly name: string;
  readonly tree: TypeTreeNode;
}

/** The schemas of an engine. It keeps its own copy of each tree. */
export interface TypeRegistry {
  /** Adds a schema, whose name must be new. */
  registerSchema(name: string, tree: TypeTreeNode): Result<SchemaId>;
  /** Gives the schema with this name and structure, adding it if need be. */
  registerOrGet(name: string, tree: TypeTreeNode): Result<SchemaId>;
  /** The schema with an id, or the first that was registered under a name. */
  findSchema(idOrName: SchemaId | string): Schema | undefined;
  /** Swaps in a tree that only adds members and labels. The id stays, and the schema's topics gain the new fields. */
  evolveSchema(id: SchemaId, tree: TypeTreeNode): Result;
}

/** The {@link TypeRegistry} of one catalog. */
export class SchemaTable implements TypeRegistry {
  readonly #schemas: Schema[] = [];
  readonly #idsByName = new Map<string, SchemaId[]>();
  readonly #growTopics: (evolved: Schema) => Result;

  /** `growTopics` may refuse an evolution. */
  constructor(growTopics: (evolved: Schema) => Result) {
    this.#growTopics = growTopics;
  }

  registerSchema(name: string, tree: TypeTreeNode): Result<SchemaId> {
    if (!this.#idsByName.has(name)) return this.registerOrGet(name, tree);
    return fail("duplicate-name", `the schema "${name}" is registered already; use registerOrGet or evolveSchema`);
  }

  registerOrGet(name: string, tree: TypeTreeNode): Result<SchemaId> {
    const checked = checkTree(tree);
    if (!checked.ok) return checked;
    const ids = this.#idsByName.get(name) ?? [];
    const wanted = fingerprint(tree);
    const known = ids.find((id) => fingerprint(this.getSchema(id)!.tree) === wanted);
    if (known !== undefined) return ok(known);
    const id = (this.#schemas.length + 1) as SchemaId;
    this.#schemas.push({ id, name, tree: structuredClone(tree) });
    this.#idsByName.set(name, [...ids, id]);
    return ok(id);
  }

  getSchema(id: SchemaId): Schema | undefined {
    return this.#schemas[id - 1];
  }

  findSchema(idOrName: SchemaId | string): Schema | undefined {
    const id = typeof idOrName === "string" ? this.#idsByName.get(idOrName)?.[0] : idOrName;
    return id === undefined ? undefined : this.getSchema(id);
  }

  evolveSchema(id: SchemaId, tree: TypeTreeNode): Result {
    const old = this.getSchema(id);
    if (!old) return fail("unknown-schema", `schema ${id} does not exist; register it first`);
    const checked = checkTree(tree);
    if (!checked.ok) return checked;
    const broken = findBreak(old.tree, tree);
    if (broken)
      return fail("not-additive", `the schema "${old.name}" may only gain members, but ${broken}; register a new one`);
    const evolved = { ...old, tree: structuredClone(tree) };
    const grown = this.#growTopics(evolved);
    if (!grown.ok) return grown;
    this.#schemas[id - 1] = evolved;
    return OK;
  }
}
