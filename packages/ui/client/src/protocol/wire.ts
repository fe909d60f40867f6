// How a message's arrays travel. Over a socket, a message is the length of its JSON, that JSON, and then the bytes of its
// typed arrays. In the JSON, an object with the key "$" stands for what JSON cannot hold. No message has keys that come from
// data, so none can be mistaken for one.
import { viewOf } from "@pj/base";

const ARRAYS = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  BigUint64Array,
  BigInt64Array,
  Float32Array,
  Float64Array,
};

type Tagged =
  | { readonly $: "bigint" | "number"; readonly text: string }
  | { readonly $: keyof typeof ARRAYS; readonly start: number; readonly end: number };

const LENGTH_BYTES = 4;
/** Far more than any time or value has, and few enough to parse at once. */
const MOST_DIGITS = 40;

/** Packs JSON-like data that may also hold `bigint`, NaN, infinities, −0 and typed arrays. */
export function encodeMessage(message: unknown): Uint8Array<ArrayBuffer> {
  const arrays: Uint8Array[] = [];
  let end = 0;
  const tag = (value: unknown): Tagged | undefined => {
    if (typeof value === "bigint") return { $: "bigint", text: String(value) };
    if (Object.is(value, -0)) return { $: "number", text: "-0" };
    if (typeof value === "number" && !Number.isFinite(value)) return { $: "number", text: String(value) };
    if (!ArrayBuffer.isView(value)) return undefined;
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    const kind = Reflect.get(value, Symbol.toStringTag) as keyof typeof ARRAYS;
    return { $: kind, start: end, end: (end += value.byteLength) };
  };
  // The holder is asked for the value, since Node's Buffer has been through its `toJSON` by the time it is passed.
  const text = JSON.stringify([message], function (this: Record<string, unknown>, key, value: unknown) {
    return tag(this[key]) ?? value;
  });
  const json = new TextEncoder().encode(text);
  const bytes = new Uint8Array(LENGTH_BYTES + json.length + end);
  new DataView(bytes.buffer).setUint32(0, json.length, true);
  let offset = LENGTH_BYTES;
  for (const part of [json, ...arrays]) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** Unpacks what {@link encodeMessage} made. Throws on anything else. */
export function decodeMessage(bytes: Uint8Array): unknown {
  const jsonEnd = LENGTH_BYTES + viewOf(bytes).getUint32(0, true);
  const json = new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, jsonEnd));
  let taken = 0;
  const untag = (tagged: Tagged): unknown => {
    if ("text" in tagged)
      return tagged.$ === "bigint" ? BigInt(tagged.text.slice(0, MOST_DIGITS)) : Number(tagged.text);
    // Arrays follow one another, so a small message cannot unpack into a large one.
    if (tagged.start !== taken || !(tagged.end >= taken) || jsonEnd + tagged.end > bytes.length)
      throw new RangeError("an array lies outside its place");
    taken = tagged.end;
    const { buffer } = new Uint8Array(bytes.subarray(jsonEnd + tagged.start, jsonEnd + tagged.end));
    // An array of a kind that no request takes is left for the request's check to name.
    return Object.hasOwn(ARRAYS, tagged.$) ? new ARRAYS[tagged.$](buffer) : null;
  };
  // A reviver would be called for every value, and takes several times as long.
  const revive = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if ("$" in value) return untag(value as Tagged);
    const holder = value as Record<string, unknown>;
    for (const key of Object.keys(holder)) if (typeof holder[key] === "object") holder[key] = revive(holder[key]);
    return holder;
  };
  const [message] = revive(JSON.parse(json)) as unknown[];
  return message;
}

/** The buffers that a port can transfer with a message: those that one of its arrays fills. */
export function buffersOf(message: unknown): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if (!ArrayBuffer.isView(value)) for (const member of Object.values(value)) visit(member);
    else if (value.buffer instanceof ArrayBuffer && value.byteLength === value.buffer.byteLength)
      buffers.add(value.buffer);
  };
  visit(message);
  return [...buffers];
}
