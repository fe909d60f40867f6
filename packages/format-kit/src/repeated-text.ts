const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Decodes UTF-8. Text that repeats `last`, as the names of frames and states do, costs no allocation. */
export function decodeRepeatedText(last: string, bytes: Uint8Array, byteStart: number, byteEnd: number): string {
  let same = last.length === byteEnd - byteStart;
  for (let i = 0; same && i < last.length; i++) {
    const byte = bytes[byteStart + i]!;
    same = byte < 0x80 && byte === last.charCodeAt(i);
  }
  return same ? last : utf8.decode(bytes.subarray(byteStart, byteEnd));
}
