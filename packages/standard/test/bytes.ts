/** All pieces of an export, as one buffer. */
export async function bytesOf(pieces) {
  const all = [];
  for await (const piece of pieces) all.push(Buffer.from(piece));
  return Buffer.concat(all);
}

/** The times in milliseconds and the values of every series, by its dataset's place and its path. */
export const contentsOf = (runtime) =>
  runtime.datasets.map((dataset) =>
    Object.fromEntries(
      runtime
        .listSeries()
        .filter((info) => info.dataset === dataset)
        .map((info) => [
          `${info.topic}/${info.field.path}`,
          Array.from(runtime.seriesOf(info).samples(), ({ time, value }) => [Number(time) / 1e6, value]),
        ]),
    ),
  );
