// The help on keys and the pointer.
import { Fragment, type VNode } from "preact";
import { Dialog } from "../shell/controls.js";
import { SHORTCUTS } from "../shell/keys.js";

const KEY_NAMES: Record<string, string> = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

const GESTURES = [
  ["Drag", "Pan"],
  ["Wheel", "Zoom"],
  ["Shift + drag", "Zoom to a stretch"],
  ["Shift + wheel", "Zoom the values"],
  ["Double-click", "Show everything"],
  ["Click", "Pin the cursor"],
  ["Shift + click", "Place the second cursor"],
  ["Drag the grip", "Move the plot to a side of another, or to a tab"],
];

const LIST_GESTURES = [
  ["Click, Enter", "Add to the active plot, or take off"],
  ["With Shift", "Add as a new plot"],
  ["Drag", "Add a field or a topic to any plot"],
];

const termsOf = (pairs: string[][]): VNode[] =>
  pairs.map(([term, help]) => (
    <Fragment key={term}>
      <dt>{term}</dt>
      <dd>{help}</dd>
    </Fragment>
  ));

/** What the keys and the pointer do. */
export function KeysDialog(): VNode {
  return (
    <Dialog title="Keys and pointer" kind="keys">
      <div class="keys-body">
        <dl>
          <h3>Keys</h3>
          {SHORTCUTS.map(({ keys, help }) => (
            <Fragment key={help}>
              <dt>
                {keys.slice(0, 2).map((key) => (
                  <kbd key={key}>{KEY_NAMES[key] ?? key.replace(/.$/, (letter) => letter.toUpperCase())}</kbd>
                ))}
              </dt>
              <dd>{help}</dd>
            </Fragment>
          ))}
        </dl>
        <dl>
          <h3>In a plot</h3>
          {termsOf(GESTURES)}
          <h3>In the list of series</h3>
          {termsOf(LIST_GESTURES)}
        </dl>
      </div>
    </Dialog>
  );
}
