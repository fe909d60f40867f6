import { OK, ok, unwrap } from "@pj/base";

/** A source, `pieces://`, of these bytes in the topic `bytes`. An error among them breaks the stream off. */
export function piecesSource(pieces, start = {}) {
  async function* read() {
    for (const piece of pieces) {
      if (piece instanceof Error) throw piece;
      yield Buffer.from(piece);
    }
  }
  return {
    manifest: { name: "pieces", contractVersion: 1, schemes: ["pieces"] },
    async openStream(_url, view, { encoding = "json" }) {
      const done = () => OK;
      const ended = view.deliverBytes({ topic: "bytes", encoding }, read(), start).then(done, done);
      return ok({ ended, close: () => ended });
    },
  };
}

/** The rows of a topic of the first dataset, without their nulls. */
export function rowsOf(runtime, name) {
  const topic = runtime.datasets[0].topics.find((each) => each.name === name);
  if (!topic) return [];
  return Array.from(unwrap(runtime.reader.rangeQuery(topic.id)), (row) => ({
    time: row.time,
    fields: Object.fromEntries(topic.fields.map((field) => [field.path, row.get(field)]).filter(([, v]) => v !== null)),
  }));
}

export const fieldsOf = (runtime, name) => rowsOf(runtime, name).map(({ fields }) => fields);

export const warningsOf = (runtime) => runtime.datasets.flatMap(({ warnings }) => warnings.map(({ code }) => code));

/** A source, `messages://`, of these payloads in the topic `in`. */
export function messagesSource(payloads) {
  return {
    manifest: { name: "messages", contractVersion: 1, schemes: ["messages"] },
    async openStream(_url, view, { encoding = "json" }) {
      for (const payload of payloads)
        view.deliver({ topic: "in", encoding }, { time: 0n, payload: Buffer.from(payload) });
      return ok({ ended: Promise.resolve(OK), close: async () => {} });
    },
  };
}
