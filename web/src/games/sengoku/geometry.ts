// Where cells lie in the picture of the field.

import type { Terrain } from "./types.gen";

export interface Point {
  x: number;
  y: number;
}

export function size({ columns, rows, cell, margin }: Terrain): Point {
  return { x: columns * cell + 2 * margin, y: rows * cell + 2 * margin };
}

/** The middle of a cell such as `D4`. */
export function centre({ cell, margin }: Terrain, name: string): Point {
  return { x: margin + cell * (name.charCodeAt(0) - 64.5), y: margin + cell * (Number(name.slice(1)) - 0.5) };
}

export function toward(from: Point, to: Point, length: number): Point {
  const share = length / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}
