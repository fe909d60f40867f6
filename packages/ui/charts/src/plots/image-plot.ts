// <pj-image-plot>: a topic's last image at or before the cursor.
import { messageOf, PjError, type Timestamp } from "@pj/base";
import type { Client, Frame, TopicRef } from "@pj/client";
import { css, type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { copyPicture, pngOfCanvas } from "../canvas/png.js";
import { rawPixels } from "../draw/raw-pixels.js";
import { svgOf } from "../draw/svg.js";
import { ClientElement } from "../elements/client-element.js";
import { emit } from "../elements/events.js";
import { icon } from "../elements/icons.js";
import { heading, legendStyles } from "../elements/legend.js";
import { baseStyles, plotStyles } from "../elements/styles.js";
import { showTime, unitOf } from "../format/times.js";
import { reportGesture } from "./time-gestures.js";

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

/** Shows JPEG, PNG and raw images, at their own proportions. Its buttons, and `,` and `.`, step by frame. */
export class ImagePlotElement extends ClientElement {
  static override properties: PropertyDeclarations = { topic: {}, heading: {} };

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
      footer button {
        display: flex;
        padding: 3px;
        border-radius: 4px;
        cursor: pointer;
      }
      footer button:hover {
        background: var(--_hover);
      }
      .back svg {
        rotate: 180deg;
      }
    `,
  ];

  /** An image topic: `[dataset:]topic`, or its exact names. */
  declare topic: string | TopicRef | undefined;
  /** Its title. */
  declare heading: string | undefined;

  readonly #frame = this.query((client, request: { topic: string | TopicRef; time: Timestamp }, signal) =>
    this.#fetchAndDraw(client, request, signal),
  );
  readonly #catalog = this.query((client, _request: object, signal) => client.catalog({ signal }));
  /** The image on the canvas, which need not be sent again. */
  #drawn: { readonly client: Client; readonly key: string; readonly metadata: Frame["metadata"] } | undefined;
  /** Steps wait for each other, so that a quick second one starts where the first has ended. */
  #stepping: Promise<void> = Promise.resolve();

  /** Pins the cursor at the next image, or at the one before that on show. */
  step(direction: "forward" | "back"): Promise<void> {
    const move = async (): Promise<void> => {
      const [{ client, timeline }, topic] = [this, this.#topic];
      if (!client || !topic) return;
      const time = await client.stepImage(topic, timeline.cursor, direction);
      if (time !== null) reportGesture(this, () => timeline.goTo(time));
    };
    // A failure here is one of the connection, which the element shows anyway.
    return (this.#stepping = this.#stepping.then(move).catch(() => {}));
  }

  /** The image as a PNG file, at its own size. It waits for the data. */
  async toPng(): Promise<Blob> {
    return pngOfCanvas(await this.#readyCanvas());
  }

  /** An SVG document that holds the image. */
  async toSvg(): Promise<string> {
    const canvas = await this.#readyCanvas();
    const { width, height } = canvas;
    const bytes = new Uint8Array(await (await pngOfCanvas(canvas)).arrayBuffer());
    const images = [{ box: { left: 0, top: 0, width, height }, type: "image/png", bytes }];
    return svgOf({ widthPx: width, heightPx: height, draw() {}, images });
  }

  /** Puts the image on the clipboard. Call it straight from a click. */
  copy(format: "png" | "svg" = "png"): Promise<void> {
    return copyPicture(format, format === "png" ? this.toPng() : this.toSvg());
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
    const [topic, { timeline }] = [this.#topic, this];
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
        ${heading(this.heading)}
        <div class="legend" part="legend"><span class="entry">${name}</span></div>
        <slot name="actions"></slot>
      </header>
      <div class="body" part="body" tabindex="0" @keydown=${this.#onKeyDown}>
        <canvas part="canvas" role="img" aria-label=${name ?? ""} ?hidden=${!frame}></canvas>
        ${this.renderMessage(frame === null ? "No image at or before the cursor" : undefined)}
      </div>
      <footer part="footer" @keydown=${this.#onKeyDown}>
        <slot name="footer"></slot
        >${this.#stepButton("back", "Previous image")}<span>${caption?.join(" · ")}</span>${this.#stepButton("forward", "Next image")}
      </footer>`;
  }

  get #topic(): string | TopicRef | undefined {
    const { topic } = this;
    return topic instanceof Object ? { dataset: topic.dataset, topic: topic.topic } : topic;
  }

  #stepButton(direction: "forward" | "back", label: string): TemplateResult {
    return html`<button class=${direction} aria-label=${label} title=${label} @click=${() => this.step(direction)}>
      ${icon("chevron")}
    </button>`;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "," && event.key !== ".") return;
    event.preventDefault();
    void this.step(event.key === "." ? "forward" : "back");
  };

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
    if (!frame?.payload) return frame && { ...frame, metadata: this.#drawn?.metadata ?? frame.metadata };
    const bitmap = await decode(frame);
    if (!signal.aborted) {
      const { width, height } = bitmap;
      Object.assign(this.#canvas!, { width, height }).getContext("2d")!.drawImage(bitmap, 0, 0);
      this.#drawn = { client, key: frame.key, metadata: frame.metadata };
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
