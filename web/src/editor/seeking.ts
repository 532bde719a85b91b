// Leading the reader from a fault to the place where it is mended.

import { createContext } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Path } from "./contract";

/** The path that the reader is being led to, which a closed part opens for. */
export const SoughtContext = createContext<Path | null>(null);

/** With any of these the reader takes over. */
const OWN_MOVES = ["pointerdown", "keydown", "input", "wheel"];

/**
 * A section draws its fields only when the server has answered it, however late that is. So the focus goes to the
 * nearest place that is drawn, and on to each nearer one as it appears, until the reader does something else.
 */
export function useSeeking(): [sought: Path | null, seek: (path: Path) => void] {
  const [sought, setSought] = useState<Path | null>(null);
  useLayoutEffect(() => {
    if (!sought) return;
    let shown: HTMLElement | undefined;
    const approach = () => {
      const control = nearestControl(sought);
      if (!control || control === shown) return;
      shown = control;
      control.focus({ preventScroll: true });
      control.scrollIntoView({ block: "center" });
    };
    const [drawing, stop] = [new MutationObserver(approach), new AbortController()];
    drawing.observe(document.body, { childList: true, subtree: true });
    for (const move of OWN_MOVES) addEventListener(move, () => setSought(null), { signal: stop.signal });
    approach();
    return () => {
      drawing.disconnect();
      stop.abort();
    };
  }, [sought]);
  return [sought, setSought];
}

function nearestControl(path: Path): HTMLElement | undefined {
  const places = [...document.querySelectorAll<HTMLElement>("[data-path]")];
  const around = (length: number) =>
    places.find(({ dataset }) => dataset.path === JSON.stringify(path.slice(0, length)));
  const place = path.map((_, cut) => around(path.length - cut)).find(Boolean);
  return place?.querySelector<HTMLElement>("[aria-invalid=true]") ?? place;
}
