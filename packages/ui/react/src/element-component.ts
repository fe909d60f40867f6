// Makes a React component of a chart element. It is not left to `@lit/react`, which sets every property on every render,
// and so would undo a hidden series or a zoom many times a second on a live page.
import "@pj/charts";
import type { ChartElements, ChartEvents, Timeline } from "@pj/charts";
import { createElement, forwardRef, useEffect, useImperativeHandle, useLayoutEffect, useRef } from "react";
import type { ForwardRefExoticComponent, HTMLAttributes, PropsWithoutRef, RefAttributes } from "react";
import { keyOf } from "./key-of.js";
import { useSession } from "./session-hooks.js";

/** What every chart takes: the attributes of any element, such as `className` and `style`, and these. */
export interface ElementProps extends Omit<HTMLAttributes<HTMLElement>, "onChange" | "onError"> {
  /** The range and cursors. Default: the provider's. */
  readonly timeline?: Timeline | undefined;
  /** The chart shows a new error. */
  readonly onError?: ((event: ChartEvents["pj-error"]) => void) | undefined;
}

const EVENTS = {
  onChange: "pj-change",
  onRange: "pj-range",
  onCursor: "pj-cursor",
  onPick: "pj-pick",
  onPickImage: "pj-pick-image",
  onError: "pj-error",
  onDraw: "pj-draw",
} satisfies Record<string, keyof ChartEvents>;

/** React 18 warns of a layout effect on a server, where no effect runs anyway. */
const useCommitEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;

/** The component of a tag. `properties` are the props that the element takes as properties; they hold plain data. */
export function elementComponent<Tag extends keyof ChartElements, Props extends ElementProps>(
  displayName: string,
  tag: Tag,
  properties: readonly (keyof Props & keyof ChartElements[Tag] & string)[],
): ForwardRefExoticComponent<PropsWithoutRef<Props> & RefAttributes<ChartElements[Tag]>> {
  const ownProps = new Set([...properties, ...Object.keys(EVENTS), "timeline", "className"]);

  const component = forwardRef<ChartElements[Tag], Props>((given, ref) => {
    const props = given as ElementProps & Record<string, unknown>;
    const { client, timeline, connection } = useSession();
    const element = useRef<ChartElements[Tag]>(null);
    const applied = useRef(new Map<string, string | undefined>());
    useImperativeHandle(ref, () => element.current!, []);

    const chosenTimeline = props.timeline ?? timeline;
    useCommitEffect(() => {
      Object.assign(element.current!, { client, timeline: chosenTimeline });
    }, [client, chosenTimeline]);

    useCommitEffect(() => {
      const chart = element.current!;
      for (const name of properties) {
        const key = keyOf(props[name]);
        if (key !== applied.current.get(name)) Object.assign(chart, { [name]: props[name] });
        applied.current.set(name, key);
      }
      const listeners = Object.entries(EVENTS).filter(([name]) => props[name]);
      for (const [name, type] of listeners) chart.addEventListener(type, props[name] as EventListener);
      return () => {
        for (const [name, type] of listeners) chart.removeEventListener(type, props[name] as EventListener);
      };
    });

    // An element learns of errors from its client, so it cannot tell that there will be none.
    const failure = client ? undefined : connection.error;
    useEffect(() => {
      if (failure) element.current!.dispatchEvent(new CustomEvent("pj-error", { detail: failure, bubbles: true }));
    }, [failure]);
    const alert = failure && createElement("span", { slot: "message", role: "alert" }, failure.message);

    const attributes = Object.fromEntries(Object.entries(props).filter(([name]) => !ownProps.has(name)));
    // React 18 does not turn `className` into `class` here. The element sets attributes of its own before it is hydrated.
    const own = { ref: element, class: props.className, suppressHydrationWarning: true };
    return createElement(tag, { ...attributes, ...own }, props.children, alert);
  });
  component.displayName = displayName;
  return component;
}
