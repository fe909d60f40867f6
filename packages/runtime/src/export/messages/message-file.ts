// Gathers what goes into a file of messages: the originals of the topics that came as messages, and JSON for the others.
import { ALL_TIME, type Attachment, type MessageFile, type Range, type Timestamp, unwrap } from "@pj/base";
import type { Dataset, StoredDataset } from "../../dataset.js";
import type { MessageOrigin } from "../../load/message-origin.js";
import { storedRange } from "../../time/display-time.js";
import type { ExportPlan } from "../export-plan.js";
import type { SelectedTopic } from "../selected-topics.js";
import { jsonMessages } from "./json-messages.js";
import { originalMessages } from "./original-messages.js";

const ATTACHMENTS = "_attachments/";

/** A topic of rows or of objects. */
interface Wanted {
  readonly dataset: Dataset;
  readonly topic: string;
}

/** A recording whose messages can be copied, and the datasets of its runs. */
interface Copied {
  readonly origin: MessageOrigin;
  readonly runs: Dataset[];
  /** Display time is the recording's own plus this. */
  readonly shiftNs: bigint;
}

/** A message does not tell which run it belongs to or how often its clock has wrapped, so it cannot be cut by those. */
function findCopied(datasets: ReadonlySet<Dataset>, hasRange: boolean): Copied[] {
  const byOrigin = new Map<MessageOrigin, Copied>();
  for (const dataset of datasets) {
    if (hasRange && dataset.warnings.some(({ code }) => code === "time-wrapped")) continue;
    for (const { origin, mergeShiftNs = 0n } of (dataset as StoredDataset).reports) {
      if (!origin) continue;
      const shiftNs = mergeShiftNs - dataset.displayOffsetNs;
      if (!byOrigin.has(origin)) byOrigin.set(origin, { origin, runs: [], shiftNs });
      if (byOrigin.get(origin)!.shiftNs === shiftNs) byOrigin.get(origin)!.runs.push(dataset);
    }
  }
  return [...byOrigin.values()].filter(({ origin, runs }) => runs.length === origin.runCount);
}

async function* attachmentsOf({ runtime }: ExportPlan, objects: readonly Wanted[]): AsyncGenerator<Attachment, void> {
  for (const { dataset, topic } of objects.filter((wanted) => wanted.topic.startsWith(ATTACHMENTS))) {
    const { id, metadata } = runtime.objects.findTopic(dataset.id, topic)!;
    for (const entry of unwrap(runtime.objects.entriesInRange(id, ALL_TIME))) {
      const [name, mediaType] = [topic.slice(ATTACHMENTS.length), String(metadata.mediaType ?? "")];
      yield { name, mediaType, time: entry.time, bytes: unwrap(await entry.read()) };
    }
  }
}

/** The contents of a file with some topics of rows and, `withObjects`, the selected topics of objects. */
export function messageFile(plan: ExportPlan, topics: readonly SelectedTopic[], withObjects: boolean): MessageFile {
  const { runtime, selection } = plan;
  const objects = (withObjects ? runtime.datasets : []).flatMap((dataset) =>
    dataset.objectTopics.flatMap(({ name }) => (selection.objectTopics?.(name) ? { dataset, topic: name } : [])),
  );
  const wanted: Wanted[] = [...topics.map(({ source }) => source), ...objects];
  const datasets = new Set(wanted.map(({ dataset }) => dataset));
  const copied = plan.keepsRows ? findCopied(datasets, selection.range !== undefined) : [];
  const isIn = ({ origin, runs }: Copied, { dataset, topic }: Wanted): boolean =>
    origin.encodings.has(topic) && runs.includes(dataset);
  const made = topics.filter(({ source }) => !copied.some((each) => isIn(each, source)));

  // The runs of a copied recording count as one. A topic that several others have gets its dataset's name in front.
  const ownerOf = (each: Wanted): Dataset => copied.find((one) => isIn(one, each))?.runs[0] ?? each.dataset;
  const owners = new Map<string, Set<Dataset>>();
  for (const each of wanted) owners.set(each.topic, (owners.get(each.topic) ?? new Set<Dataset>()).add(ownerOf(each)));
  const nameOf = (each: Wanted): string =>
    owners.get(each.topic)!.size > 1 ? `${ownerOf(each).name}:${each.topic}` : each.topic;

  const cuts = copied.flatMap((one) => {
    const names = new Map(wanted.filter((each) => isIn(one, each)).map((each) => [each.topic, nameOf(each)]));
    const range: Range<Timestamp> | undefined =
      selection.range && storedRange({ dataset: { displayOffsetNs: -one.shiftNs } }, selection.range);
    return names.size > 0 ? { origin: one.origin, topics: names, range, shiftNs: one.shiftNs } : [];
  });
  const encodings = cuts.flatMap(({ origin, topics: names }) =>
    Array.from(names.keys(), (name) => origin.encodings.get(name)!),
  );
  const [first] = datasets;
  return {
    encodings: new Set(made.length > 0 ? [...encodings, "json"] : encodings),
    metadata: first && runtime.runsOf(first).length >= datasets.size ? first.metadata : new Map(),
    attachments: attachmentsOf(plan, objects),
    batches: (async function* () {
      for (const cut of cuts) yield* originalMessages(runtime.plugins, cut.origin, cut);
      yield* jsonMessages(plan, made, nameOf);
    })(),
  };
}
