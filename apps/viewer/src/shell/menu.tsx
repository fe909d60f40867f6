// A button that opens a list of commands.
import type { LucideIcon } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls.js";

/** One command. */
export interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => void;
}

interface MenuProps {
  readonly label: string;
  readonly icon: LucideIcon;
  /** Gives the commands when the menu opens. A line parts each group from the next. */
  readonly groups: () => readonly (readonly MenuItem[])[];
}

const MARGIN_PX = 6;
const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The browser closes it on Escape, and on a click elsewhere. */
function Commands({ label, groups, onClose }: Omit<MenuProps, "icon"> & { onClose: () => void }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = list.current!;
    const { right, bottom } = menu.previousElementSibling!.getBoundingClientRect();
    menu.showPopover();
    menu.style.left = `${Math.max(MARGIN_PX, right - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(MARGIN_PX, Math.min(bottom + 2, innerHeight - menu.offsetHeight - MARGIN_PX))}px`;
    menu.querySelector("button")!.focus();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const [buttons, step] = [[...list.current!.querySelectorAll("button")], KEY_STEPS[event.key]];
    if (step === undefined) return;
    event.preventDefault();
    buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)!.focus();
  };
  return (
    <div
      ref={list}
      class="menu"
      popover="auto"
      role="menu"
      aria-label={label}
      onKeyDown={onKeyDown}
      onToggle={({ newState }) => newState === "closed" && onClose()}
    >
      {groups()
        .filter((group) => group.length > 0)
        .map((group, i) => (
          <Fragment key={i}>
            {i > 0 && <hr />}
            {group.map(({ label: text, icon: Icon, run }, place) => (
              <button key={place} type="button" role="menuitem" onClick={() => (onClose(), run())}>
                <Icon size={15} aria-hidden /> <span>{text}</span>
              </button>
            ))}
          </Fragment>
        ))}
    </div>
  );
}

/** A button with a menu. */
export function Menu({ label, icon, groups }: MenuProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={label} icon={icon} look="icon" onClick={() => setOpen(true)} />
      {isOpen && <Commands label={label} groups={groups} onClose={() => setOpen(false)} />}
    </>
  );
}
