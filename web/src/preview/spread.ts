import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The first and last of the pages shown side by side. A bound book opens on its cover alone. */
export function spreadAt(page: number, pages: number, isBound: boolean): [number, number] {
  const left = page - ((page + Number(isBound)) % 2);
  return [Math.max(left, 0), Math.min(left + 1, pages - 1)];
}

/** An element's width over its height. */
export function useAspect(ref: RefObject<HTMLElement | null>): number {
  const [aspect, setAspect] = useState(1);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setAspect(element.offsetWidth / element.offsetHeight),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return aspect;
}
