// A plugin that makes the rows to pan over, so that no file of them has to be kept.
import { OK, unwrap } from "@pj/base";

export const ROWS = 10_000_000;
export const FIELDS = Array.from({ length: 8 }, (_, place) => `v${place}`);
/** Rows are a millisecond apart. In this one, the first field is far above all else. */
export const SPIKE_ROW = 6_123_457;

const BATCH_ROWS = 100_000;

export const manifest = { name: "pan", contractVersion: 1, extensions: [".pan"] };

export function readFile(_source, view) {
  const topic = unwrap(view.ensureTopic("pan"));
  const fields = FIELDS.map((path) => unwrap(view.ensureField(topic, path, "float32")));
  for (let start = 0; start < ROWS; start += BATCH_ROWS) {
    const times = new BigInt64Array(BATCH_ROWS).map((_, i) => BigInt(start + i) * 1_000_000n);
    const columns = fields.map((field, place) => ({
      field,
      values: new Float32Array(BATCH_ROWS).map((_, i) => {
        const row = start + i;
        return place === 0 && row === SPIKE_ROW
          ? 2
          : Math.sin(row * 0.001 * (place + 1)) + 0.01 * (Math.random() - 0.5);
      }),
    }));
    unwrap(view.appendColumns(topic, times, columns));
  }
  return Promise.resolve(OK);
}
