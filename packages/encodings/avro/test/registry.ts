import { once } from "node:events";
import { createServer } from "node:http";
import avsc from "avsc";
import { onTestFinished } from "vitest";

const bigLong = avsc.types.LongType.__with({
  fromBuffer: (bytes) => bytes.readBigInt64LE(),
  toBuffer: (value) => Buffer.from(BigInt64Array.of(value).buffer),
  fromJSON: BigInt,
  toJSON: Number,
  isValid: (value) => typeof value === "bigint",
  compare: (a, b) => Number(a - b),
});

/** A schema as avsc, the independent writer of these tests, takes it. Its longs are bigints. */
export const typeOf = (schema) =>
  avsc.Type.forSchema(schema, {
    typeHook: (each) => ((each.type ?? each) === "long" && !each.name ? bigLong : undefined),
  });

export const record = (name, fields) => ({
  type: "record",
  name,
  fields: Object.entries(fields).map(([field, type]) => ({ name: field, type })),
});

/** A message with Confluent's header. */
export const framed = (id, schema, value) => Buffer.concat([Buffer.of(0, 0, 0, 0, id), typeOf(schema).toBuffer(value)]);

/** A stand-in for a schema registry. `answers` are by id or by path. It answers 503 while `isDown`. */
export async function startRegistry(answers, login) {
  const registry = { isDown: false, requests: [], url: "" };
  const server = createServer(({ url, headers }, response) => {
    registry.requests.push(url);
    const answer = answers[url.replace("/schemas/ids/", "").replace(/\?.*/, "")];
    const send = (status, body) => response.writeHead(status).end(JSON.stringify(body));
    if (registry.isDown) return send(503, {});
    if (login && headers.authorization !== `Basic ${btoa(login)}`) return send(401, { message: headers.authorization });
    if (!answer) return send(404, { error_code: /^\/(schemas|subjects)/.test(url) ? 40403 : 404 });
    return send(
      200,
      answer.schema ? { ...answer, schema: JSON.stringify(answer.schema) } : { schema: JSON.stringify(answer) },
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  registry.url = `http://127.0.0.1:${server.address().port}`;
  return registry;
}

/** A container file of some blocks of values. */
export function container(schema, blocks, codec = "null", compress = (bytes) => bytes) {
  const [type, sync] = [typeOf(schema), Buffer.from("a marker of 16 b")];
  const metadata = { "avro.schema": Buffer.from(JSON.stringify(schema)), "avro.codec": Buffer.from(codec) };
  const body = blocks.flatMap((values) => [
    typeOf("int").toBuffer(values.length),
    typeOf("bytes").toBuffer(compress(Buffer.concat(values.map((value) => type.toBuffer(value))))),
    sync,
  ]);
  return Buffer.concat([
    Buffer.from("Obj\x01"),
    typeOf({ type: "map", values: "bytes" }).toBuffer(metadata),
    sync,
    ...body,
  ]);
}
