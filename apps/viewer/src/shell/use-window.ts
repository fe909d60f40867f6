// A hook for lists that are too long to put on the page whole.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const SPARE_ROWS = 4;

/** The rows of a long list that are in view in a scrolling element. Only those need to be on the page. */
export function useWindow(scroller: RefObject<HTMLElement | null>, rowPx: number): { start: number; end: number } {
  const [start, setStart] = useState(0);
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current!;
    const measure = (): void => {
      setStart(Math.max(0, Math.floor(element.scrollTop / rowPx) - SPARE_ROWS));
      setCount(Math.ceil(element.clientHeight / rowPx) + 2 * SPARE_ROWS);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    return () => observer.disconnect();
  }, []);
  return { start, end: start + count };
}
