import { useEffect, useRef } from "preact/hooks";

/** A player who has scrolled further than this past the top has gone to read something else. */
const SLACK_PX = 24;

/** Brings an element into view at each new `turn`, and keeps it there as it changes size. */
export function useInView<Shown extends Element>(turn: string | null) {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element || turn === null) return;
    const show = () => element.scrollIntoView({ block: "nearest" });
    const observer = new ResizeObserver(() => {
      if (element.getBoundingClientRect().top > -SLACK_PX) show();
    });
    show();
    observer.observe(element);
    return () => observer.disconnect();
  }, [turn]);
  return ref;
}
