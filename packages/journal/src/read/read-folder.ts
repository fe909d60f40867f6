// Loads a journal as a recording.
import { crc32 } from "@foxglove/crc";
import type { Channel, FolderSource, LoadOptions, ParserBinding, Result, SourceView } from "@pj/base";
import { fail, OK, PjError, unwrap } from "@pj/base";
import { readId } from "../folder/identity.js";
import { IDENTITY_FILE } from "../folder/names.js";
import type { ReadableFolder } from "../ports.js";
import { readExtent } from "./bounds.js";
import { Reading } from "./reading.js";

function readable(source: FolderSource): ReadableFolder {
  return {
    path: source.name,
    list: () => Promise.resolve(source.files),
    // A writer may have added or removed the file since the listing.
    open: (name) =>
      source.open(name).catch((thrown: unknown) => {
        if (!source.files.includes(name) || (thrown instanceof PjError && thrown.code === "not-found"))
          return undefined;
        throw thrown;
      }),
  };
}

async function bind(view: SourceView, stored: Channel, { encoding }: LoadOptions): Promise<ParserBinding | null> {
  // The topics that a recorded key makes are chosen once its messages are decoded.
  if (stored.options?.splitBy === undefined && !view.wantsTopic(stored.topic)) return null;
  // A channel with a type got its encoding from its sender, and any other from an option.
  const isTyped = (stored.typeName ?? stored.schema ?? stored.isStamped) !== undefined;
  const channel = encoding === undefined || isTyped ? stored : { ...stored, encoding };
  const binding = await view.ensureParserBinding(channel, { live: true });
  if (!binding.ok) view.warn("dropped", `the messages of "${channel.topic}" are left out: ${binding.error.message}`);
  return binding.ok ? binding.value : null;
}

async function feed(folder: ReadableFolder, id: string, view: SourceView, options: LoadOptions): Promise<void> {
  view.setMetadata("journal.id", id);
  const extent = await readExtent(folder, crc32);
  const reading = new Reading(folder, id, crc32, {
    onDamage: ({ code, message }) => view.warn(code, message),
    onRemoved: (count) => view.warn("dropped", "retention removed messages while the journal was being read", count),
  });
  const bindings = new WeakMap<Channel, ParserBinding | null>();
  for await (const entries of reading.through(extent)) {
    if (view.signal.aborted) throw new PjError("cancelled", "the load was cancelled");
    for (const entry of entries) {
      let binding = bindings.get(entry.channel);
      if (binding === undefined) bindings.set(entry.channel, (binding = await bind(view, entry.channel, options)));
      if (binding) unwrap(view.pushRawMessage(binding, entry));
    }
    view.progress(Number(reading.next - extent.first), Number(extent.durable - extent.first));
  }
}

/** Hands a journal's durable messages to the host's parsers, which read them as they would have live. */
export async function readJournalFolder(source: FolderSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const folder = readable(source);
  try {
    const id = await readId(folder);
    if (id === undefined) return fail("not-a-journal", `the folder has no ${IDENTITY_FILE}`);
    await feed(folder, id, view, options);
    return OK;
  } catch (thrown) {
    if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
    throw thrown;
  }
}
