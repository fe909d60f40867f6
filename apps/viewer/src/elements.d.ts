// Lets JSX name the elements of @pj/charts, with their properties and events.
import type { ChartElements, ChartEvents } from "@pj/charts";
import type { ComponentChildren, Ref } from "preact";

type Listeners = { [Name in keyof ChartEvents as `on${Name}`]?: (event: ChartEvents[Name]) => void };

type Props<E> = Partial<Omit<E, keyof HTMLElement>> &
  Listeners & {
    ref?: Ref<E>;
    key?: unknown;
    id?: string;
    class?: string;
    role?: string;
    children?: ComponentChildren;
    onPointerDown?: () => void;
    onFocusIn?: () => void;
  };

type Elements = { [Tag in keyof ChartElements]: Props<ChartElements[Tag]> };

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
