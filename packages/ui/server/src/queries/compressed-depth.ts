// Decodes ROS's `compressedDepth` images, which no browser can: it would keep only the upper 8 of their 16 bits.
//
// A payload is a header of 12 bytes (an enum, and two float32 that undo the quantising of float depths), and then a PNG
// file, or else two uint32 for the columns and rows, and RVL data.
import { messageOf, PjError, viewOf } from "@pj/base";
import type { Frame } from "@pj/client";
import { decode } from "fast-png";

const HEADER_BYTES = 12;
const MOST_PIXELS = 2 ** 24;

interface Levels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

function checkSize(width: number, height: number): void {
  if (!(width * height >= 1 && width * height <= MOST_PIXELS)) throw new Error(`it claims ${width} × ${height} pixels`);
}

/** RVL is runs of zeros and of zigzag differences. Each number is nibbles of 3 bits, low first, from the top of 32-bit words. */
function decodeRvl(bytes: DataView): Levels {
  const [width, height] = [bytes.getUint32(0, true), bytes.getUint32(4, true)];
  checkSize(width, height);
  let nibbleCount = 0;
  const readNumber = (): number => {
    for (let [value, shift] = [0, 0]; ; shift += 3) {
      const nibble = bytes.getUint32(8 + 4 * (nibbleCount >> 3), true) >>> (28 - 4 * (nibbleCount++ & 7));
      value |= (nibble & 7) << shift;
      if (!(nibble & 8)) return value >>> 0;
    }
  };
  const data = new Uint16Array(width * height);
  for (let [pixel, level] = [0, 0]; pixel < data.length;) {
    pixel += readNumber();
    for (let count = readNumber(); count > 0; count--) {
      const zigzag = readNumber();
      data[pixel++] = level += (zigzag >>> 1) ^ -(zigzag & 1);
    }
  }
  return { width, height, data };
}

function decodePng(bytes: DataView): Levels {
  // The size is the first thing in a PNG file's first chunk.
  checkSize(bytes.getUint32(16), bytes.getUint32(20));
  const png = decode(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  if (png.channels !== 1) throw new Error(`it has ${png.channels} channels`);
  return png;
}

/** The image as raw float depths, with NaN where there is none. `format` is that of its message. */
export function decodeDepth(payload: Uint8Array, format: string): Pick<Frame, "metadata" | "payload"> {
  try {
    const header = viewOf(payload);
    const body = new DataView(payload.buffer, payload.byteOffset + HEADER_BYTES, payload.length - HEADER_BYTES);
    const { width, height, data } = /\brvl\b/.test(format) ? decodeRvl(body) : decodePng(body);
    const [scale, offset] = [header.getFloat32(4, true), header.getFloat32(8, true)];
    const isInverse = format.startsWith("32F");
    const depths = new Float32Array(width * height).map((_, i) =>
      data[i] === 0 ? NaN : isInverse ? scale / (data[i]! - offset) : data[i]!,
    );
    const metadata = { kind: "image", encoding: "32FC1", width, height, stride: 4 * width } as const;
    return { metadata, payload: new Uint8Array(depths.buffer) };
  } catch (cause) {
    throw new PjError("corrupt", `the depth image is damaged: ${messageOf(cause)}`, { cause });
  }
}
