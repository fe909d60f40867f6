/** The pair of stores that a host writes to. */
import type { DataEngine, DataReader, DataWriter } from "@pj/datastore";
import type { ObjectStore } from "@pj/object-store";

/** An engine and an object store, with the host's own writer and reader. */
export interface Stores {
  readonly engine: DataEngine;
  readonly objects: ObjectStore;
  readonly writer: DataWriter;
  readonly reader: DataReader;
}

/** Gives a host its own way into two stores. */
export function openStores(engine: DataEngine, objects: ObjectStore): Stores {
  return { engine, objects, writer: engine.createWriter(), reader: engine.createReader() };
}
