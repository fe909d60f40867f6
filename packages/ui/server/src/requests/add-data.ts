// The requests by which a client brings data in. This is the only place where its paths and URLs reach the owner's hooks.
import { type DbcFile, isArrayOfType, PjError, PRIMITIVE_TYPES, redactUrl, type Result, unwrap } from "@pj/base";
import type { DatasetStatus, RequestOf } from "@pj/client";
import type { Dataset, Recording, RecordingOptions } from "@pj/runtime";
import type { Source } from "../state/loads.js";
import type { Caller } from "./caller.js";
import { dbcOf, sourcesOf } from "./sent-files.js";

function checkRoom({ runtime, state, options: { maxAddedBytes } }: Caller): void {
  if (maxAddedBytes === undefined) return;
  const added = runtime.datasets.filter((dataset) => state.addedByClients.has(dataset));
  if (added.reduce((sum, { storedBytes }) => sum + storedBytes, 0) < maxAddedBytes) return;
  const advice = "remove a dataset, or raise the server's `maxAddedBytes`";
  throw new PjError("limit", `clients have added the ${maxAddedBytes} bytes that the server allows; ${advice}`);
}

/** The owner is asked again for each reload, since a file that was opened before has the size that it had then. */
async function sourceAt(address: string, { options }: Caller): Promise<Source> {
  const openAgain = async (): Promise<Recording> => {
    const recording = await options.openAddress?.(address);
    if (recording) return recording;
    const advice = "send the file itself, or have the server's owner allow it in `openAddress`";
    throw new PjError("refused", `the server does not open ${redactUrl(address)}; ${advice}`);
  };
  const unused = [await openAgain()];
  return { name: unused[0]!.name, open: async () => unused.pop() ?? openAgain() };
}

/** Gives the datasets that a source became: none for an archive. */
async function openOne(source: Source, replaces: string | undefined, caller: Caller): Promise<Dataset[]> {
  const { runtime, state, options } = caller;
  checkRoom(caller);
  const unused = [await source.open()];
  const index = await options.openArchive?.(unused[0]!).catch((thrown: unknown) => {
    state.report(source.name, thrown);
    throw thrown;
  });
  if (index) return (state.setArchives(index), []);
  const opened = { ...source, open: async () => unused.pop() ?? source.open() };
  const dataset = await (replaces === undefined ? state.load(opened, caller) : state.reload(replaces, opened, caller));
  const runs = runtime.runsOf(dataset);
  for (const run of runs) state.addedByClients.add(run);
  return runs;
}

/** Under `maxAddedBytes` a file that was sent is decoded at once, since its bytes would else be held and not counted. */
function boundsOf(input: RequestOf<"open">["input"], { options: { maxAddedBytes } }: Caller): RecordingOptions {
  if (maxAddedBytes === undefined) return {};
  return typeof input === "string" ? { maxMemoryBytes: maxAddedBytes } : { lazy: false };
}

/** DBC files that come alone decode the CAN logs that are open, and those that are opened later with none of their own. */
async function addDbc(files: readonly DbcFile[], caller: Caller): Promise<DatasetStatus[]> {
  const { runtime, state } = caller;
  checkRoom(caller);
  const isLog = (dataset: Dataset): boolean =>
    dataset.metadata.has("dbc") && runtime.runsOf(dataset)[0] === dataset && state.describe(dataset).canReload;
  for (const { name } of runtime.datasets.filter(isLog)) await state.addDbc(name, files, caller);
  state.waitingDbc = files;
  return [];
}

/** Loads every recording of an input. One that fails stops no other, and is thrown at the end. */
export async function open(request: RequestOf<"open">, caller: Caller): Promise<DatasetStatus[]> {
  const { input, folder, replaces, options } = request;
  const sources =
    typeof input === "string" ? [await sourceAt(input, caller)] : await sourcesOf(caller.runtime, input, folder);
  const sent =
    typeof input === "string"
      ? []
      : await dbcOf(input).catch((thrown: unknown) => {
          caller.state.report("DBC file", thrown);
          throw thrown;
        });
  if (sources.length === 0 && sent.length > 0) return addDbc(sent, caller);
  const given = [...(options.dbc ?? []), ...sent];
  const dbc = given.length > 0 ? given : caller.state.dbcFor(replaces);
  if (sources.length === 0 && folder !== undefined) {
    const failure = new PjError("unknown-format", "the folder holds no file of a known format; drop a recording");
    caller.state.report(folder, failure);
    throw failure;
  }
  const datasets: Dataset[] = [];
  const failures: unknown[] = [];
  for (const [i, source] of sources.entries()) {
    if (caller.signal.aborted) break;
    const isOnly = sources.length === 1;
    const named = {
      ...source,
      options: { ...options, dbc, ...boundsOf(input, caller) },
      name: isOnly ? (options.name ?? source.name) : source.name,
    };
    const onProgress = (done: number, total: number): void => caller.onProgress(i + done / total, sources.length);
    await openOne(named, replaces, isOnly ? caller : { ...caller, onProgress }).then(
      (runs) => datasets.push(...runs),
      (thrown: unknown) => failures.push(thrown),
    );
  }
  if (failures.length > 0) throw failures[0];
  return datasets.filter((each) => caller.runtime.datasets.includes(each)).map((each) => caller.state.describe(each));
}

/** Runs a failed load again. It reads what was allowed the first time, and nothing that the request names. */
export async function retryLoad({ id, options }: RequestOf<"retryLoad">, caller: Caller): Promise<void> {
  checkRoom(caller);
  const retry = caller.state.loads.retryOf(id);
  caller.state.loads.cancel(id);
  const dataset = await retry.run(options, caller);
  for (const run of caller.runtime.runsOf(dataset)) caller.state.addedByClients.add(run);
}

/** What `connect` may be asked for. */
export function liveSchemes({ runtime, options }: Caller): string[] | undefined {
  if (!options.mayConnect || options.readOnly) return undefined;
  return runtime.plugins.list().flatMap(({ manifest }) => manifest.schemes ?? []);
}

/** Connects to a live source that the owner allows, and gives its name. */
export async function connect({ url, options }: RequestOf<"connect">, caller: Caller): Promise<string> {
  if ((await caller.options.mayConnect?.(url)) !== true)
    throw new PjError(
      "refused",
      `the server does not connect to ${redactUrl(url)}; have its owner allow it in \`mayConnect\``,
    );
  checkRoom(caller);
  const maxMemoryBytes = Math.min(options.maxMemoryBytes ?? Infinity, caller.options.maxAddedBytes ?? Infinity);
  const session = await caller.runtime.connect(url, { ...options, maxMemoryBytes });
  const [dataset] = session.datasets;
  caller.state.addedByClients.add(dataset!);
  caller.state.live.letClientsClose(session);
  // Nobody would learn its name, to close it by.
  if (caller.signal.aborted) await session.close();
  await caller.state.catchUp();
  return dataset!.name;
}

type Write = Parameters<Caller["runtime"]["append"]>[1];

function append(
  { dataset, retainNs }: RequestOf<"appendRows" | "appendColumns">,
  caller: Caller,
  write: Write,
): Promise<void> {
  checkRoom(caller);
  try {
    caller.runtime.append(dataset, write, { retainNs });
  } finally {
    const written = caller.runtime.datasets.find(({ name }) => name === dataset);
    if (written) caller.state.addedByClients.add(written);
  }
  return caller.state.catchUp();
}

function checkWritten(where: string, written: Result): void {
  if (!written.ok) throw new PjError(written.error.code, `${where}: ${written.error.message}`);
}

/** Appends rows one by one. Those before a bad one are kept. */
export function appendRows(request: RequestOf<"appendRows">, caller: Caller): Promise<void> {
  return append(request, caller, (view) => {
    const topic = unwrap(view.ensureTopic(request.topic));
    for (const [i, { time, paths, values }] of request.rows.entries())
      checkWritten(`row ${i}`, view.appendRecord(topic, time, paths, values));
  });
}

/** Appends all rows of some columns, or none. */
export function appendColumns(request: RequestOf<"appendColumns">, caller: Caller): Promise<void> {
  return append(request, caller, (view) => {
    const topic = unwrap(view.ensureTopic(request.topic));
    const columns = request.columns.map(({ path, values }) => {
      const type = PRIMITIVE_TYPES.find((each) => each !== "bool" && isArrayOfType(each, values))!;
      return { field: unwrap(view.ensureField(topic, path, type)), values };
    });
    checkWritten(request.topic, view.appendColumns(topic, request.times, columns));
  });
}
