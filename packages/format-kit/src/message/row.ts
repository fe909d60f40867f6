import { LIMITS, type PrimitiveType, type Value } from "@pj/base";
import { TextCache } from "../text/text-cache.js";
import { Place, tooManyFields } from "./place.js";

/** A long byte array within a message's payload. */
export interface ByteSlice {
  readonly place: Place;
  readonly byteOffset: number;
  readonly byteLength: number;
  /** The name of the message type that has the array as a member. */
  readonly owner: string;
}

/**
 * What has been decoded from one message. Nothing reaches the host until the whole message has been read, so a bad one
 * leaves no trace. The arrays are reused from message to message.
 */
export class MessageRow {
  readonly root: Place = new Place();
  readonly arrayLimit: number;
  readonly texts: TextCache = new TextCache();
  readonly places: Place[] = [];
  readonly values: (Value | null)[] = [];
  readonly slices: ByteSlice[] = [];
  /** The arrays that were longer than the limit. */
  readonly clamped: Place[] = [];
  readonly warnings: { readonly code: string; readonly message: string }[] = [];
  /** Counts messages from 1. */
  visit = 0;
  size = 0;
  /** Set when `places` changes. Whoever looks up their fields clears it. */
  reshaped = true;

  constructor(arrayLimit: number) {
    this.arrayLimit = arrayLimit;
  }

  begin(): void {
    this.visit++;
    this.size = 0;
    if (this.slices.length + this.clamped.length + this.warnings.length === 0) return;
    this.slices.length = this.clamped.length = this.warnings.length = 0;
  }

  /** Gives a place its value. A later value replaces an earlier one. */
  set(place: Place, value: Value | null): void {
    if (place.visit !== this.visit) {
      place.visit = this.visit;
      place.slot = this.size++;
      if (this.places[place.slot] !== place) this.#reshape(place);
    }
    this.values[place.slot] = value;
  }

  get(place: Place | undefined): Value | null {
    return place?.type !== undefined && place.visit === this.visit ? this.values[place.slot]! : null;
  }

  /** Notes that the message has reached a struct or an array, and tells whether this is the first time. */
  reach(place: Place): boolean {
    if (place.visit === this.visit) return false;
    place.visit = this.visit;
    place.slot = 0;
    return true;
  }

  /** Takes back all that the message has put at a place and below it. */
  unset(place: Place | undefined): void {
    if (place?.visit !== this.visit) return;
    if (place.type !== undefined) return this.set(place, null);
    place.visit = 0;
    const slice = this.slices.findLastIndex((other) => other.place === place);
    if (slice >= 0) this.slices.splice(slice, 1);
    for (const child of place.below()) this.unset(child);
  }

  /** The index of the next element of an array whose length is not known ahead. */
  nextElement(array: Place): number {
    this.reach(array);
    if (array.slot === this.arrayLimit) this.clamped.push(array);
    return array.slot++;
  }

  /** The place for the entry of an array that carries this name. A name repeated in one message gets a suffix. */
  entry(parent: Place, name: string, type?: PrimitiveType): Place {
    let place = parent.named(name, type);
    for (let suffix = 2; place.visit === this.visit; suffix++) {
      place = parent.named(`${name}_${suffix}`, type);
      if (place.visit === this.visit) continue;
      this.warn("duplicate-name", `two entries are named "${name}"; one of them is now "${place.path}"`);
    }
    if (type === undefined) this.reach(place);
    return place;
  }

  /** How many elements of an array become fields. */
  clamp(array: Place, length: number): number {
    if (length <= this.arrayLimit) return length;
    this.clamped.push(array);
    return this.arrayLimit;
  }

  /** Adds a warning that counts only if the message is stored. */
  warn(code: string, message: string): void {
    this.warnings.push({ code, message });
  }

  #reshape(place: Place): void {
    if (this.size > LIMITS.fieldsPerTopic) throw tooManyFields();
    this.places[place.slot] = place;
    this.reshaped = true;
  }
}
