// Turns the raw image encodings of ROS into RGBA.
import { viewOf } from "@pj/base";
import type { Frame } from "@pj/client";

type Rgb = readonly [number, number, number];

interface RawLayout {
  readonly bytesPerPixel: number;
  /** Reads the colour of a pixel, or its one value, which is then stretched over the greys. */
  read(bytes: DataView, at: number, place: { x: number; y: number; stride: number; isLittle: boolean }): Rgb | number;
}

const MOST_PIXELS = 2 ** 26;

function channels(bytesPerPixel: number, red: number, green: number, blue: number): RawLayout {
  return {
    bytesPerPixel,
    read: (bytes, at) => [bytes.getUint8(at + red), bytes.getUint8(at + green), bytes.getUint8(at + blue)],
  };
}

/** Two pixels share their colour, by BT.601. */
function yuv422(luma: number, blue: number, red: number): RawLayout {
  return {
    bytesPerPixel: 2,
    read(bytes, at, { x }) {
      const pair = Math.min(at - 2 * (x % 2), bytes.byteLength - 4);
      const [y, u, v] = [
        bytes.getUint8(at + luma),
        bytes.getUint8(pair + blue) - 128,
        bytes.getUint8(pair + red) - 128,
      ];
      return [y + 1.402 * v, y - 0.344 * u - 0.714 * v, y + 1.772 * u];
    },
  };
}

/** Each square of four pixels gets one colour. */
function bayer(pattern: string): RawLayout {
  return {
    bytesPerPixel: 1,
    read(bytes, at, { x, y, stride }) {
      const corner = at - (x % 2) - stride * (y % 2);
      const cell = (color: string): number => {
        const index = pattern.indexOf(color);
        return bytes.getUint8(Math.min(bytes.byteLength - 1, corner + (index % 2) + stride * (index >> 1)));
      };
      return [cell("r"), cell("g"), cell("b")];
    },
  };
}

const mono16: RawLayout = { bytesPerPixel: 2, read: (bytes, at, { isLittle }) => bytes.getUint16(at, isLittle) };

const LAYOUTS = new Map<string, RawLayout>([
  ["rgb8", channels(3, 0, 1, 2)],
  ["rgba8", channels(4, 0, 1, 2)],
  ["bgr8", channels(3, 2, 1, 0)],
  ["8uc3", channels(3, 2, 1, 0)],
  ["bgra8", channels(4, 2, 1, 0)],
  ["8uc4", channels(4, 2, 1, 0)],
  ["mono8", channels(1, 0, 0, 0)],
  ["8uc1", channels(1, 0, 0, 0)],
  ["mono16", mono16],
  ["16uc1", mono16],
  ["32fc1", { bytesPerPixel: 4, read: (bytes, at, { isLittle }) => bytes.getFloat32(at, isLittle) }],
  ["yuv422", yuv422(1, 0, 2)],
  ["uyvy", yuv422(1, 0, 2)],
  ["yuv422_yuy2", yuv422(0, 1, 3)],
  ["yuyv", yuv422(0, 1, 3)],
  ...["rggb", "bggr", "gbrg", "grbg"].map((pattern) => [`bayer_${pattern}8`, bayer(pattern)] as const),
]);

/** The RGBA bytes of a raw image. Throws if its encoding is unknown, or its bytes do not fit its size. */
export function rawPixels(payload: Uint8Array, metadata: Frame["metadata"]): Uint8ClampedArray<ArrayBuffer> {
  const { encoding, width, height, bigEndian } = metadata;
  const layout = LAYOUTS.get(encoding.toLowerCase());
  if (!layout)
    throw new Error(`"${encoding}" images cannot be shown; the raw encodings are ${[...LAYOUTS.keys()].join(", ")}`);
  const rowBytes = width * layout.bytesPerPixel;
  const stride = metadata.stride || rowBytes;
  if (
    width < 1 ||
    height < 1 ||
    width * height > MOST_PIXELS ||
    stride < rowBytes ||
    payload.length < stride * (height - 1) + rowBytes
  )
    throw new Error(`the image is damaged: ${payload.length} bytes are not ${width} × ${height} pixels of ${encoding}`);

  const bytes = viewOf(payload);
  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  const place = { x: 0, y: 0, stride, isLittle: !bigEndian };
  let levels: Float32Array | undefined;
  let [low, high] = [Infinity, -Infinity];
  for (let pixel = 0; place.y < height; place.y++) {
    for (place.x = 0; place.x < width; place.x++, pixel++) {
      const value = layout.read(bytes, place.y * stride + place.x * layout.bytesPerPixel, place);
      if (typeof value !== "number") {
        [rgba[4 * pixel], rgba[4 * pixel + 1], rgba[4 * pixel + 2]] = value;
        continue;
      }
      (levels ??= new Float32Array(width * height))[pixel] = value;
      if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  }
  levels?.forEach((level, pixel) => rgba.fill((255 * (level - low)) / (high - low || 1), 4 * pixel, 4 * pixel + 3));
  return rgba;
}
