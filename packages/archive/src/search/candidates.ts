// Looks the paths of a query up in the catalog.
import type { PrimitiveType } from "@pj/base";
import { looseParts, matchSeries, type NamedSeries } from "@pj/derived/internal/parts";
import type { Schema } from "../format/manifest.js";
import type { Statistics } from "../format/statistics.js";
import type { Catalog } from "../read/catalog.js";
import type { ArchivedTopic } from "../read/group-table.js";

/** A series of an archived recording. */
export interface Candidate extends NamedSeries {
  readonly of: ArchivedTopic;
  /** Its index in the schema. */
  readonly index: number;
  readonly type: PrimitiveType;
  readonly unit?: string | undefined;
  /** By row group, of all recordings. */
  readonly statistics: readonly Statistics[];
}

function mayBeNamed({ topic }: Schema, field: string, path: string): boolean {
  if (topic !== null) return matchSeries([{ topic, field: { path: field, topic: 0 } }], path).length > 0;
  // A table's topic differs in each recording, so only the field can rule it out.
  const last = looseParts(field).at(-1);
  return last === undefined || last === looseParts(path).at(-1);
}

/** The series that some path may name, by recording. It reads the statistics of those fields and of no others. */
export async function findCandidates(
  catalog: Catalog,
  paths: readonly string[],
  wantsTopic: (name: string) => boolean,
): Promise<Map<number, Candidate[]>> {
  const byRecording = new Map<number, Candidate[]>();
  for (const [schemaId, schema] of catalog.manifest.schemas.entries()) {
    if (schema.topic !== null && !wantsTopic(schema.topic)) continue;
    for (const [index, { path, type, unit }] of schema.fields.entries()) {
      if (!paths.some((wanted) => mayBeNamed(schema, path, wanted))) continue;
      const [table] = await Promise.all([catalog.groups(schemaId), catalog.fields(schemaId)]);
      const statistics = await table.statistics(index);
      const field = { path, topic: schemaId };
      for (const [id, of] of table.topics) {
        if (!wantsTopic(of.name)) continue;
        const candidate = { topic: of.name, field, of, index, type, unit, statistics };
        if (!byRecording.get(id)?.push(candidate)) byRecording.set(id, [candidate]);
      }
    }
  }
  return byRecording;
}
