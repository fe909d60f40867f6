// The manifest of an archive, and the paths of its other files.
import { type FieldSpec, PjError, PRIMITIVE_TYPES } from "@pj/base";

/** The newest version. It added objects, so an archive with none is written as version 1, which more readers open. */
export const FORMAT_VERSION = 2;
export const FORMAT_NAME = "pj-archive";

/** The file that makes a ZIP or a folder an archive. */
export const MANIFEST_PATH = "pj-archive.json";
export const RECORDINGS_PATH = "catalog/recordings.parquet";

/** A field. `column` is there if the segments had to call it something else. */
export interface SchemaField extends FieldSpec {
  readonly column?: string;
}

/** One topic with one exact list of fields. */
export interface Schema {
  /** `null` for tables, whose one topic is named after their file. */
  readonly topic: string | null;
  /** Where its segments lie, below `segments/`. */
  readonly folder: string;
  readonly fields: readonly SchemaField[];
  /** Its table of fields lists so many row groups of its first field, then of its second, …, and then the next block. */
  readonly blocks: readonly number[];
}

/** The root of the catalog. A schema's id is its index. */
export interface Manifest {
  readonly format: typeof FORMAT_NAME;
  readonly version: number;
  readonly schemas: readonly Schema[];
  /** The buckets that hold any metadata. */
  readonly metadataBuckets: readonly number[];
  /** Whether the tables of objects are there. */
  readonly hasObjects?: boolean;
}

/** The file of one segment. */
export function segmentPath({ folder }: Schema, schemaId: number, segment: number): string {
  return `segments/${folder}/${schemaId}-${segment}.parquet`;
}

/** The table that lists one schema's row groups. */
export function groupsPath(schemaId: number): string {
  return `catalog/groups/${schemaId}.parquet`;
}

/** The table that says what each field holds in each of one schema's row groups. */
export function fieldsPath(schemaId: number): string {
  return `catalog/fields/${schemaId}.parquet`;
}

/** The error for an archive that is not as it was written. */
export function damaged(what: string): PjError {
  return new PjError("corrupt", `the archive is damaged: ${what}; copy it or pack it again`);
}

function isSchema({ topic, folder, fields, blocks }: Schema): boolean {
  return (
    (topic === null || typeof topic === "string") &&
    /^[\w-]+$/.test(folder) &&
    blocks.every(Number.isInteger) &&
    fields.every(
      ({ path, type, unit = "" }) =>
        typeof path === "string" && typeof unit === "string" && PRIMITIVE_TYPES.includes(type),
    )
  );
}

/** Throws if the bytes are no manifest, or one of a later version. */
export function parseManifest(bytes: Uint8Array): Manifest {
  try {
    const manifest = JSON.parse(new TextDecoder().decode(bytes)) as Manifest;
    const { format, version, schemas, metadataBuckets } = manifest;
    if (format === FORMAT_NAME && version > FORMAT_VERSION) {
      const versions = `format version ${version}, and this release reads up to ${FORMAT_VERSION}`;
      throw new PjError("unknown-version", `the archive has ${versions}; use a later release`);
    }
    if (format === FORMAT_NAME && version >= 1 && schemas.every(isSchema) && metadataBuckets.every(Number.isInteger))
      return manifest;
  } catch (thrown) {
    if (thrown instanceof PjError) throw thrown;
  }
  throw damaged(`${MANIFEST_PATH} cannot be understood`);
}
