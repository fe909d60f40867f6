// <pj-image-plot>: a topic's last image at or before the cursor.
import { messageOf, PjError, type Timestamp } from "@pj/base";
import type { Client, Frame, TopicRef } from "@pj/client";
import { css, type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { pngOfCanvas } from "../canvas/png.js";
import { svgDocument } from "../draw/svg.js";
import { ClientElement } from "../elements/client-element.js";
import { emit } from "../elements/events.js";
import { legendStyles } from "../elements/legend.js";
import { baseStyles, plotStyles } from "../elements/styles.js";
import { showTime, unitOf } from "../format/times.js";
import { rawPixels } from "./raw-pixels.js";

async function decode({ payload, metadata }: Frame): Promise<ImageBitmap> {
  try {
    if (metadata.width > 0)
      return await createImageBitmap(new ImageData(rawPixels(payload!, metadata), metadata.width));
    return await createImageBitmap(new Blob([payload as Uint8Array<ArrayBuffer>]));
  } catch (cause) {
    const undecodable = `the image is damaged, or this browser cannot decode "${metadata.encoding}"`;
    throw new PjError("corrupt", metadata.width > 0 ? messageOf(cause) : undecodable, { cause });
  }
}

/** Shows JPEG, PNG and raw images, at their own proportions. */
export class ImagePlotElement extends ClientElement {
  static override properties: PropertyDeclarations = { topic: {} };

  static override styles: CSSResultGroup = [
    baseStyles,
    plotStyles,
    legendStyles,
    css`
      canvas {
        position: absolute;
        inset: 4px 8px;
        width: calc(100% - 16px);
        height: calc(100% - 10px);
        object-fit: contain;
      }
    `,
  ];

  /** An image topic: `[dataset:]topic`, or its exact names. */
  declare topic: string | TopicRef | undefined;

  readonly #frame = this.query((client, request: { topic: string | TopicRef; time: Timestamp }, signal) =>
    this.#fetchAndDraw(client, request, signal),
  );
  readonly #catalog = this.query((client, _request: object, signal) => client.catalog({ signal }));
  /** The image on the canvas, which need not be sent again. */
  #drawn: { readonly client: Client; readonly key: string } | undefined;

  /** The image as a PNG file, at its own size. It waits for the data. */
  async toPng(): Promise<Blob> {
    return pngOfCanvas(await this.#readyCanvas());
  }

  /** An SVG document that holds the image. */
  async toSvg(): Promise<string> {
    const canvas = await this.#readyCanvas();
    const { width, height } = canvas;
    return svgDocument(width, height, [`<image width="${width}" height="${height}" href="${canvas.toDataURL()}"/>`]);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#drawn) this.#canvas!.width = 0;
    this.#drawn = undefined;
  }

  /** @internal */
  protected get isEmpty(): boolean {
    return !this.#frame.answer;
  }

  /** @internal */
  protected ask(): boolean {
    const { topic: given, timeline } = this;
    const topic = given instanceof Object ? { dataset: given.dataset, topic: given.topic } : given;
    const hasData = Boolean(this.status?.datasets.length);
    this.#frame.ask(this.source(), topic && hasData ? { topic, time: timeline.cursor } : undefined);
    // Only the catalog tells a misspelt topic from one that has no image yet.
    const isInDoubt = typeof topic === "string" && this.#frame.answer === null;
    this.#catalog.ask(this.source("catalogVersion"), isInDoubt ? {} : undefined);
    return this.#catalog.isStale || (this.#frame.isStale && !(timeline.isMoving && this.#frame.answer));
  }

  /** @internal */
  protected override get ownError(): PjError | undefined {
    const [{ topic }, datasets] = [this, this.#catalog.answer?.datasets];
    if (typeof topic !== "string" || !datasets) return undefined;
    if (datasets.some(({ name, imageTopics }) => imageTopics.some((each) => [each, `${name}:${each}`].includes(topic))))
      return undefined;
    const known = [...new Set(datasets.flatMap(({ imageTopics }) => imageTopics))].slice(0, 5);
    const advice = known.length > 0 ? `pass a \`topic\` such as "${known.join('", "')}"` : "the data has no images";
    return new PjError("unknown-topic", `no image topic "${topic}"; ${advice}`);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const [{ topic }, frame, canvas] = [this, this.#frame.answer, this.#canvas];
    const hasSeveralDatasets = (this.status?.datasets.length ?? 0) > 1;
    const name = topic instanceof Object ? `${hasSeveralDatasets ? `${topic.dataset}:` : ""}${topic.topic}` : topic;
    const caption = frame && [
      `${canvas?.width} × ${canvas?.height}`,
      frame.metadata.encoding,
      `${showTime(frame.time, 3)} ${unitOf(frame.time)}`,
    ];
    return html`<header part="header">
        <div class="legend" part="legend"><span class="entry">${name}</span></div>
        <slot name="actions"></slot>
      </header>
      <div class="body" part="body">
        <canvas part="canvas" role="img" aria-label=${name ?? ""} ?hidden=${!frame}></canvas>
        ${this.renderMessage(frame === null ? "No image at or before the cursor" : undefined)}
      </div>
      <footer part="footer"><slot name="footer"></slot>${caption?.join(" · ")}</footer>`;
  }

  get #canvas(): HTMLCanvasElement | null {
    return this.renderRoot.querySelector("canvas");
  }

  /** Decoding is part of the query, so that images never queue up for it. */
  async #fetchAndDraw(
    client: Client,
    { topic, time }: { topic: string | TopicRef; time: Timestamp },
    signal: AbortSignal,
  ): Promise<Frame | null> {
    const have = this.#drawn?.client === client ? this.#drawn.key : undefined;
    const frame = await client.image(topic, time, { have, signal });
    if (!frame?.payload) return frame;
    const bitmap = await decode(frame);
    if (!signal.aborted) {
      const { width, height } = bitmap;
      Object.assign(this.#canvas!, { width, height }).getContext("2d")!.drawImage(bitmap, 0, 0);
      this.#drawn = { client, key: frame.key };
      emit(this, "pj-draw", null);
    }
    bitmap.close();
    return { ...frame, payload: undefined };
  }

  async #readyCanvas(): Promise<HTMLCanvasElement> {
    await this.whenReady();
    if (this.#frame.answer && this.#drawn) return this.#canvas!;
    throw this.error ?? new PjError("no-samples", "there is no image at or before the cursor; move the cursor on");
  }
}
