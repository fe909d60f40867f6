// The long list that the Log, Parameters and Search tabs share.
import { showCount, showTime } from "@pj/charts/format";
import type { Listing as Listed } from "@pj/client";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useWindow } from "../shell/use-window.js";
import { timeline } from "../state/timeline.js";

const LINE_PX = 24;

interface ListingProps<T> {
  readonly listing: Listed<T> | undefined;
  /** The controls above the list. */
  readonly controls: ComponentChildren;
  /** Shown if the list is empty. */
  readonly message: string;
  readonly lineOf: (item: T, place: number) => ComponentChildren;
}

/** A long list of one-line items, under its controls and its length. */
export function Listing<T>({ listing, controls, message, lineOf }: ListingProps<T>): VNode {
  const { items = [], total = 0 } = listing ?? {};
  const scroller = useRef<HTMLDivElement>(null);
  const { start, end } = useWindow(scroller, LINE_PX);
  return (
    <div class="listing">
      <div class="panel-controls">
        {controls}
        {total > 0 && (
          <span class="note">
            {total > items.length
              ? `The first ${showCount(items.length)} of ${showCount(total)}`
              : `${showCount(total)} in all`}
          </span>
        )}
      </div>
      <div ref={scroller} class="lines" tabIndex={0}>
        <div role="list" style={{ height: `${items.length * LINE_PX}px` }}>
          {items.slice(start, end).map((item, i) => (
            <div key={start + i} class="line" role="listitem" style={{ top: `${(start + i) * LINE_PX}px` }}>
              {lineOf(item, start + i)}
            </div>
          ))}
        </div>
        {items.length === 0 && <p class="empty">{message}</p>}
      </div>
    </div>
  );
}

/** A time that takes the cursor there. */
export function TimeLink({ time }: { time: bigint }): VNode {
  return (
    <button type="button" class="link time" title="Put the cursor here" onClick={() => timeline.goTo(time)}>
      {showTime(time, 3)}
    </button>
  );
}

/** A box that narrows a list as the user types. */
export function Filter({ label, onText }: { label: string; onText: (text: string) => void }): VNode {
  return (
    <input
      type="search"
      class="input"
      placeholder={label}
      aria-label={label}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
}
