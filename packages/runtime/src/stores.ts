// Makes the engines that a runtime is built on.
import { DataEngine, type DataReader } from "@pj/datastore";
import { DerivedEngine } from "@pj/derived";
import { ObjectStore } from "@pj/object-store";

/** The engines behind one runtime. */
export class Stores {
  readonly engine: DataEngine = new DataEngine();
  readonly objects: ObjectStore = new ObjectStore();
  readonly reader: DataReader = this.engine.createReader();
  readonly derived: DerivedEngine = new DerivedEngine(this.engine);
}
