// Reads the tables that give a ROS 2 bag's topics and their types.
import type { Channel, SourceView } from "@pj/base";
import { MessageFeed } from "@pj/format-kit/container";
import type { Database, Table } from "../sqlite/database.js";

type Definition = Pick<Channel, "schemaEncoding" | "schema">;

/** The definition for the events of a service or an action is stored under the name of the service or action. */
const GENERATED_SUFFIX = /(_SendGoal|_GetResult)?_Event$|_FeedbackMessage$/;

/** A column here, and a key of a channel's metadata in a bag that is stored as MCAP. */
const QOS_KEY = "offered_qos_profiles";

/** Gives a feed for each row of `topics`, by its id. Bags from before ROS 2 Iron have no definitions in them. */
export async function readTopics(
  database: Database,
  topics: Table,
  definitionTable: Table | undefined,
  view: SourceView,
): Promise<Map<number, MessageFeed>> {
  const definitions = definitionTable && (await readDefinitions(database, definitionTable));
  const column = (name: string): number => topics.columns.indexOf(name);
  const feeds = new Map<number, MessageFeed>();
  for (const row of await database.readAll(topics.rootPage)) {
    const typeName = row.text(column("type"));
    const encoding = row.text(column("serialization_format")) || "cdr";
    const definition = definitions?.get(typeName) ?? definitions?.get(typeName.replace(GENERATED_SUFFIX, ""));
    const qos = row.text(column(QOS_KEY));
    const metadata = qos && { metadata: new Map([[QOS_KEY, qos]]) };
    const channel = { topic: row.text(column("name")), encoding, typeName, ...definition, ...metadata };
    // A column that is the primary key is stored as the row's id.
    feeds.set(Number(row.integer(column("id")) ?? row.rowId), new MessageFeed(view, channel));
  }
  return feeds;
}

async function readDefinitions(database: Database, { rootPage, columns }: Table): Promise<Map<string, Definition>> {
  const definitions = new Map<string, Definition>();
  for (const row of await database.readAll(rootPage)) {
    const schemaEncoding = row.text(columns.indexOf("encoding"));
    const schema = new Uint8Array(row.bytes(columns.indexOf("encoded_message_definition")));
    // A recorder that cannot find a definition writes an empty one with no known encoding.
    if (schema.length > 0 || schemaEncoding === "ros2msg")
      definitions.set(row.text(columns.indexOf("topic_type")), { schemaEncoding, schema });
  }
  return definitions;
}
