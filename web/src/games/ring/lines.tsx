import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../kit";

export interface Line {
  from: number;
  to: number;
  kind: "engaged" | "aim";
}

const SLIDE_MS = 280;

/**
 * Draws the lines between the counters of the field around it, and slides those that have moved. The counters are laid
 * out by CSS, so both are done by measuring them.
 */
export function Lines({ lines }: { lines: Line[] }) {
  const svg = useRef<SVGSVGElement>(null);
  const places = useRef(new Map<string, { x: number; y: number }>());
  useLayoutEffect(() => {
    const field = svg.current?.parentElement;
    if (!field) return;
    const counter = (id: number) => field.querySelector<HTMLElement>(`[data-unit="${id}"]`);
    const draw = () =>
      lines.forEach(({ from, to }, index) => {
        const [start, end] = [counter(from), counter(to)];
        svg.current?.children[index]?.setAttribute("d", start && end ? curve(start, end) : "");
      });
    const still = prefersStillness();
    for (const one of field.querySelectorAll<HTMLElement>("[data-unit]")) {
      const [id, x, y] = [one.dataset.unit ?? "", one.offsetLeft, one.offsetTop];
      const was = places.current.get(id);
      places.current.set(id, { x, y });
      if (was && !still && (was.x !== x || was.y !== y))
        one.animate({ translate: [`${was.x - x}px ${was.y - y}px`, "0 0"] }, { duration: SLIDE_MS, easing: "ease" });
    }
    draw();
    const watcher = new ResizeObserver(draw);
    watcher.observe(field);
    return () => watcher.disconnect();
  });
  return (
    <svg ref={svg} class="ring-lines" aria-hidden="true">
      {lines.map(({ from, to, kind }) => (
        <path key={`${kind} ${from} ${to}`} class={kind} />
      ))}
    </svg>
  );
}

/** From the edge of one counter to the facing edge of the other, or in an arc between two of one row. */
function curve(from: HTMLElement, to: HTMLElement): string {
  const [x1, x2] = [from, to].map((one) => one.offsetLeft + one.offsetWidth / 2);
  const y1 = from.offsetTop + (to.offsetTop > from.offsetTop ? from.offsetHeight : 0);
  const y2 = to.offsetTop + (to.offsetTop < from.offsetTop ? to.offsetHeight : 0);
  const bend = from.offsetTop === to.offsetTop ? y1 - 22 : (y1 + y2) / 2;
  return `M${x1} ${y1}C${x1} ${bend} ${x2} ${bend} ${x2} ${y2}`;
}
