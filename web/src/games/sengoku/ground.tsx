// What the planner's field and the editor's canvas share.

import type { ComponentChildren, ComponentProps } from "preact";
import { useImage } from "../kit";
import { type Point, size } from "./geometry";
import type { Terrain } from "./types.gen";

interface Props {
  terrain: Terrain;
  look?: string;
  /** SVG, in the picture's own units. */
  marks: ComponentChildren;
}

/** The picture of the ground, the marks on it, and over both a grid with a button for each cell, given the other props. */
export function Ground({ terrain, look = "", marks, ...grid }: Props & ComponentProps<"fieldset">) {
  const [{ columns, margin }, whole] = [terrain, size(terrain)];
  return (
    <div class={`sengoku-field ${look}`} style={{ "--ratio": whole.x / whole.y, "--columns": columns }}>
      <div>
        <img src={useImage(terrain.svg)} alt="" draggable={false} />
        <svg viewBox={`0 0 ${whole.x} ${whole.y}`} aria-hidden="true">
          {marks}
        </svg>
        <fieldset {...grid} style={{ inset: `${(100 * margin) / whole.y}% ${(100 * margin) / whole.x}%` }} />
      </div>
    </div>
  );
}

/** Where an event that the grid handles points, in cells from the north-west corner. */
export function pointedAt({ currentTarget, clientX, clientY }: PointerEvent, { columns, rows }: Terrain): Point {
  const box = (currentTarget as Element).getBoundingClientRect();
  return { x: ((clientX - box.left) / box.width) * columns, y: ((clientY - box.top) / box.height) * rows };
}
