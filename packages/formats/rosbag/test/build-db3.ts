import initSqlJs from "sql.js";

const { Database } = await initSqlJs();

export const TIME = 1_750_000_000_000_000_000n;

/** Sizes on both sides of a page's, so that rows overflow in every way. */
export const payloadOf = (i) => Buffer.alloc(i % 7 === 0 ? 400 + i * 5 : i % 50, `${i},`);

/** What SQLite itself makes of some statements. */
export function runSql(...statements) {
  const database = new Database();
  for (const statement of statements) database.run(statement);
  const bytes = Buffer.from(database.export());
  database.close();
  return bytes;
}

/** A bag in which message `i` is logged at `TIME + i`, on `/a` if `i` is even and else on `/b`. */
export function buildDb3({ count = 300, pageBytes = 512, after = [] } = {}) {
  const insert = (i) =>
    `INSERT INTO messages VALUES (NULL, ${1 + (i % 2)}, ${TIME + BigInt(i)}, x'${payloadOf(i).toString("hex")}');`;
  return runSql(
    `PRAGMA page_size = ${pageBytes};
     CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT, qos TEXT);
     CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
     CREATE INDEX timestamp_idx ON messages (timestamp ASC);
     INSERT INTO topics VALUES (1, '/a', 't/msg/A', 'cdr', ''), (2, '/b', 't/msg/B', 'cdr', '');`,
    `BEGIN; ${Array.from({ length: count }, (_, i) => insert(i)).join("")} COMMIT;`,
    ...after,
  );
}
