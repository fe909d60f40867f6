// Every request: what it must look like, whether it changes anything, and what answers it. Any handler may be async.
import { PjError } from "@pj/base";
import type { AnswerOf, Layout, Method, RequestOf, SeriesPath } from "@pj/client";
import { derivedSchema, describeIssue } from "@pj/client/protocol";
import * as v from "valibot";
import { pathsIn } from "../derived/rewrite.js";
import { image, stepImage } from "../queries/image.js";
import { logs, parameters } from "../queries/logs.js";
import { statistics, step, valuesAt } from "../queries/readings.js";
import { decimate, samples } from "../queries/samples.js";
import { traces } from "../queries/traces.js";
import { xy } from "../queries/xy.js";
import { namesImages } from "../state/cameras.js";
import { entryOf } from "../state/describe.js";
import type { Needs } from "../state/fetches.js";
import { appendColumns, appendRows, connect, liveSchemes, open, retryLoad } from "./add-data.js";
import { abilityOf, type Caller } from "./caller.js";
import {
  buckets,
  columnValues,
  fewPaths,
  files,
  loadOptions,
  manyPaths,
  path,
  range,
  retainNs,
  text,
  time,
} from "./schemas.js";

const MOST_READINGS = 2 ** 14;

interface Handler<Request, Answer> {
  readonly schema: v.GenericSchema<unknown, Request>;
  /** Whether a read-only server refuses it. */
  readonly changes?: true;
  /** What must be fetched from files first. Default: the request's `series`. */
  readonly needs?: (request: Request, caller: Caller) => Needs;
  readonly run: (request: Request, caller: Caller) => Answer | Promise<Answer>;
}

const nothing = v.object({});
const dataset = v.string();
const id = v.object({ id: v.number() });
const appended = { dataset: v.pipe(dataset, v.nonEmpty()), topic: v.string(), retainNs };
const value = v.union(
  [v.number(), v.nan(), v.bigint(), v.boolean(), v.string(), v.null()],
  "expected a number, text or a bool",
);
const positive = v.optional(v.pipe(v.number(), v.minValue(1)));

const camera = v.union([v.string(), v.object({ dataset, topic: v.string() })]);
const imagesOf = ({ topic }: Pick<RequestOf<"image">, "topic">): Needs => ({
  series: [],
  topics: (name, { name: owner }) => namesImages(topic, owner, name),
});

const segment = v.optional(v.pipe(v.number(), v.maxValue(2 ** 16)));

const HANDLERS: { readonly [M in Method]: Handler<RequestOf<M>, AnswerOf<M>> } = {
  status: {
    schema: v.object({ after: v.optional(v.number()) }),
    run: ({ after }, { state, signal }) => state.changes.after(after, signal).then(() => state.status()),
  },
  catalog: {
    schema: nothing,
    run: (_, caller) => ({ ...caller.state.catalog(), schemes: liveSchemes(caller) }),
  },
  listSeries: { schema: nothing, run: (_, { runtime }) => runtime.listSeries().map(entryOf) },
  resolve: {
    schema: v.object({ path: v.string() }),
    // A listed series resolves without its rows.
    needs: (request, { state }) => ({ series: state.paths.isListed(request.path) ? [] : [request.path] }),
    run: (request, { runtime }) => runtime.resolve(request.path).map(entryOf),
  },

  open: {
    schema: v.object({ input: v.union([v.string(), files]), folder: text, replaces: text, options: loadOptions }),
    changes: true,
    run: open,
  },
  reload: {
    schema: v.object({ dataset, options: v.optional(loadOptions) }),
    changes: true,
    run: async (request, caller) => {
      await caller.state.reload(request.dataset, undefined, caller, request.options);
    },
  },
  retryLoad: { schema: v.object({ id: v.number(), options: loadOptions }), changes: true, run: retryLoad },
  previewFile: {
    schema: v.object({ file: v.union([dataset, v.number()]), options: loadOptions }),
    changes: true,
    run: ({ file, options }, { state, signal }) => state.previewFile(file, options, signal),
  },
  remove: {
    schema: v.object({ dataset }),
    changes: true,
    run: (request, { runtime, state }) => (runtime.remove(runtime.dataset(request.dataset)), state.catchUp()),
  },
  setOffset: {
    schema: v.object({ dataset, offsetNs: time }),
    changes: true,
    run: (request, { runtime }) => runtime.setDisplayOffset(runtime.dataset(request.dataset), request.offsetNs),
  },
  cancelLoad: { schema: id, changes: true, run: (request, { state }) => state.loads.cancel(request.id) },

  appendRows: {
    schema: v.object({
      ...appended,
      rows: v.array(v.object({ time, paths: v.array(v.string()), values: v.array(value) })),
    }),
    changes: true,
    run: appendRows,
  },
  appendColumns: {
    schema: v.object({
      ...appended,
      times: v.instance(BigInt64Array, "expected nanoseconds in a BigInt64Array"),
      columns: v.array(v.object({ path: v.string(), values: columnValues })),
    }),
    changes: true,
    run: appendColumns,
  },

  connect: {
    schema: v.object({
      url: v.string(),
      options: v.intersect([loadOptions, v.object({ retainNs, maxMemoryBytes: positive, commitIntervalMs: positive })]),
    }),
    changes: true,
    run: connect,
  },
  disconnect: {
    schema: v.object({ source: text }),
    changes: true,
    run: ({ source }, { state }) => state.live.close(source),
  },
  setPaused: {
    schema: v.object({ isPaused: v.boolean(), source: text }),
    changes: true,
    run: ({ isPaused, source }, { state }) => state.live.setPaused(isPaused, source),
  },
  setRetention: {
    schema: v.object({ retainNs, source: text }),
    changes: true,
    run: (request, { state }) => state.live.setRetention(request.retainNs, request.source),
  },

  samples: {
    schema: v.object({ series: path, range }),
    run: (request, { runtime, state }) => samples(runtime, state.paths.one(request.series), request.range),
  },
  decimate: {
    schema: v.object({ series: path, range, buckets }),
    run: (request, { runtime, state }) => decimate(runtime, state.paths.numeric(request.series), request),
  },
  traces: {
    schema: v.object({ series: fewPaths, range, buckets }),
    run: (request, { runtime, state }) => traces(runtime, state.paths.each(request.series), request),
  },
  valueAt: {
    schema: v.object({ series: path, time }),
    run: (request, { runtime, state }) =>
      valuesAt(runtime, [state.paths.one(request.series)], [request.time])[0]![0] ?? undefined,
  },
  valuesAt: {
    schema: v.pipe(
      v.object({ series: manyPaths, times: v.array(time) }),
      v.check(
        ({ series, times }) => series.length * times.length <= MOST_READINGS,
        `expected at most ${MOST_READINGS} values`,
      ),
    ),
    run: ({ series, times }, { runtime, state }) => valuesAt(runtime, state.paths.each(series), times),
  },
  step: {
    schema: v.object({ series: manyPaths, time, forward: v.boolean() }),
    run: (request, { runtime, state }) => step(runtime, state.paths.each(request.series), request),
  },
  statistics: {
    schema: v.object({ series: path, range }),
    run: (request, { runtime, state }) =>
      statistics(runtime, [state.paths.numeric(request.series)], request.range)[0] ?? undefined,
  },
  statisticsOfEach: {
    schema: v.object({ series: manyPaths, range }),
    run: (request, { runtime, state }) => statistics(runtime, state.paths.each(request.series), request.range),
  },
  xy: {
    schema: v.object({ series: fewPaths, range, colorBy: v.optional(path) }),
    needs: ({ series, colorBy }) => ({ series: colorBy && colorBy !== "time" ? [...series, colorBy] : series }),
    run: ({ series, colorBy, ...request }, { runtime, state: { paths } }) =>
      xy(
        runtime,
        paths.each(series),
        request.range,
        colorBy === "time" ? colorBy : paths.each(colorBy ? [colorBy] : [])[0],
      ),
  },
  spectra: {
    schema: v.object({ series: fewPaths, range, segment }),
    run: async (request, caller) =>
      (await abilityOf(caller, "analyses")).spectra(caller.runtime, caller.state.paths.each(request.series), request),
  },
  spectrogram: {
    schema: v.object({ series: path, range, segment, columns: positive }),
    run: async (request, caller) =>
      (await abilityOf(caller, "analyses")).spectrogram(
        caller.runtime,
        caller.state.paths.one(request.series),
        request,
      ),
  },
  check: {
    schema: v.object({ rules: v.string(), range }),
    run: async (request, caller) => (await abilityOf(caller, "rules")).check(caller, request),
  },
  summaries: {
    schema: v.object({
      series: manyPaths,
      range,
      percentiles: v.optional(v.pipe(v.array(v.number()), v.maxLength(1000))),
      histogram: positive,
      by: v.optional(path),
    }),
    needs: ({ series, by }) => ({ series: by ? [...series, by] : series }),
    run: async ({ series, by, ...request }, caller) =>
      (await abilityOf(caller, "analyses")).summaries(caller.runtime, caller.state.paths.each(series), {
        ...request,
        by: typeof by === "object" ? caller.state.paths.one(by) : by,
      }),
  },
  image: {
    schema: v.object({ topic: camera, time, have: text }),
    needs: imagesOf,
    run: image,
  },
  stepImage: {
    schema: v.object({ topic: camera, time, forward: v.boolean() }),
    needs: imagesOf,
    run: (request, { runtime }) => stepImage(runtime, request),
  },
  logs: {
    schema: v.object({ filter: text, level: v.optional(v.picklist(["debug", "info", "warning", "error"])), range }),
    needs: () => ({ series: [], logs: true }),
    run: (request, { runtime }) => logs(runtime, request),
  },
  parameters: {
    schema: v.object({ filter: text }),
    needs: () => ({ series: [], parameters: true }),
    run: (request, { runtime }) => parameters(runtime, request),
  },

  derive: {
    schema: v.object({ spec: derivedSchema, wait: v.optional(v.boolean()), replaces: text }),
    changes: true,
    run: (request, { state }) => state.derived.add(request),
  },
  removeDerived: {
    schema: v.object({ name: v.string() }),
    changes: true,
    run: ({ name }, { state }) => state.derived.remove(name),
  },
  setDerived: {
    schema: v.object({ specs: v.array(derivedSchema) }),
    changes: true,
    run: ({ specs }, { state }) => state.setDerived(specs),
  },
  preview: {
    schema: v.object({ spec: derivedSchema, replaces: text, range }),
    changes: true,
    run: (request, { state }) => state.derived.preview(request),
  },
  applyLayout: {
    // Its schema is large, and so comes with the ability.
    schema: v.object({ layout: v.custom<Layout>(() => true) }),
    changes: true,
    run: async (request, caller) =>
      (await abilityOf(caller, "layouts")).applySentLayout(caller.runtime, caller.state, request),
  },

  startExport: {
    schema: v.object({
      format: v.string(),
      series: v.exactOptional(manyPaths),
      range,
      rateHz: v.optional(v.number()),
      byTopic: v.optional(v.boolean()),
    }),
    needs: ({ series }) => ({ series }),
    run: (request, caller) => caller.exports.start(caller, request),
  },
  readExport: { schema: id, run: (request, { exports }) => exports.read(request.id) },
  cancelExport: { schema: id, run: (request, { exports }) => exports.cancel(request.id) },

  listRecordings: {
    schema: v.object({ filter: text }),
    run: ({ filter }, { state }) => state.archives.list(filter),
  },
  search: {
    schema: v.object({ where: v.string() }),
    run: ({ where }, caller) => (
      caller.cancelEarlier(),
      caller.state.archives.search(where, caller.state.derived.neededBy(pathsIn(where)), caller)
    ),
  },
  openRecording: {
    schema: v.object({ recording: v.string(), where: v.string() }),
    changes: true,
    run: (request, caller) => caller.state.archives.open(request, caller),
  },
};

/** Checks a request, which may be anything at all, and answers it. Calls start in the order in which they came. */
export async function answer(method: string, request: unknown, caller: Caller): Promise<unknown> {
  if (!Object.hasOwn(HANDLERS, method))
    throw new PjError(
      "protocol-mismatch",
      "the server knows no such request; install one version of its packages and the client's",
    );
  const handler = HANDLERS[method as Method] as Handler<object, unknown>;
  if (handler.changes && caller.options.readOnly)
    throw new PjError("refused", `${method} is not allowed, as the server's owner has made it read-only`);
  const parsed = v.safeParse(handler.schema, request, { abortEarly: true });
  if (!parsed.success) throw new PjError("bad-argument", `${method} is wrong at ${describeIssue(parsed.issues)}`);
  const { series = [] } = parsed.output as { series?: SeriesPath | SeriesPath[] };
  const fetching = caller.state.fetches.fetch(handler.needs?.(parsed.output, caller) ?? { series: [series].flat() });
  if (fetching) await fetching;
  return handler.run(parsed.output, caller);
}
