import { messageOf } from "@pj/base";
import type { Frame, ImagePlot } from "@pj/viewer-backend/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { showTime, unitOf } from "../format/times.js";
import { hasSeveralRuns } from "../state/connection.js";
import type { Card } from "../state/plots.js";
import { cursor } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { CardFrame } from "./card-frame.js";
import { rawPixels } from "./raw-pixels.js";

async function decode(payload: Uint8Array, metadata: Frame["metadata"]): Promise<ImageBitmap> {
  if (metadata.width > 0) return createImageBitmap(new ImageData(rawPixels(payload, metadata), metadata.width));
  return createImageBitmap(new Blob([payload as Uint8Array<ArrayBuffer>])).catch(() => {
    throw new Error(`the image is damaged, or this browser cannot decode "${metadata.encoding}"`);
  });
}

/** A topic's last image at or before the cursor. */
export function ImageCard({ card }: { card: Card<ImagePlot> }): VNode {
  const { dataset, topic } = card;
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<Frame | undefined>(undefined);
  const [drawn, setDrawn] = useState<{ key?: string; size?: string; failure?: string }>({});
  const { answer, failure, isStale } = useQuery("image", {
    dataset,
    topic,
    time: cursor.value,
    have: held.current?.key,
  });
  if (answer?.payload) held.current = answer;
  const frame = held.current;

  useEffect(() => {
    if (!frame) return;
    decode(frame.payload!, frame.metadata).then(
      (bitmap) => {
        const { width, height } = bitmap;
        if (held.current === frame && canvas.current) {
          Object.assign(canvas.current, { width, height }).getContext("2d")!.drawImage(bitmap, 0, 0);
          setDrawn({ key: frame.key, size: `${width} × ${height}` });
        }
        bitmap.close();
      },
      (thrown: unknown) => setDrawn({ key: frame.key, failure: messageOf(thrown) }),
    );
  }, [frame]);

  const message = failure ?? (answer === null ? "No image at or before the cursor" : drawn.failure);
  return (
    <CardFrame
      card={card}
      label="Image"
      isStale={isStale || drawn.key !== frame?.key}
      message={message}
      legend={<span class="chip">{hasSeveralRuns.value ? `${dataset}:${topic}` : topic}</span>}
    >
      <div class="picture">
        <canvas ref={canvas} hidden={message !== undefined} role="img" aria-label={topic} />
      </div>
      <footer class="caption">
        {answer &&
          [drawn.size, answer.metadata.encoding, `${showTime(answer.time, 3)} ${unitOf(answer.time)}`]
            .filter(Boolean)
            .join(" · ")}
      </footer>
    </CardFrame>
  );
}
