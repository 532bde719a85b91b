// What a touch of each brush does to the field, and which cells and edges a stroke touches.

import type { Table } from "../../../editor/kit";
import type { Point } from "../geometry";
import {
  type Cell,
  type Edge,
  edgeName,
  flipped,
  range,
  readEdges,
  readGrid,
  type Side,
  withEdges,
  writeGrid,
} from "./plan";

export type Brush =
  | { kind: "ground"; id: string; letter: string }
  | { kind: "edge"; id: string; oneSided: boolean }
  | { kind: "rubber"; id: "rubber"; features: string[] }
  | { kind: "hand"; id: "hand" };

/** Painting one of a pair takes the other off that edge. */
const RIVALS = [
  ["river", "great_river"],
  ["ford", "bridge"],
  ["fence", "rampart"],
];

export const isOneSided = (brush: Brush) => brush.kind === "edge" && brush.oneSided;

export function paintCells(field: Table, cells: Cell[], letter: string): Table {
  const grid = structuredClone(readGrid(field));
  for (const { x, y } of cells) if (grid[y]?.[x]) grid[y][x] = letter;
  return { ...field, map: writeGrid(grid) };
}

function isAt(edge: Edge, oneSided: boolean) {
  const names = [edge, ...(oneSided ? [] : [flipped(edge)])].map(edgeName);
  return (other: Edge) => names.includes(edgeName(other));
}

/** A tap takes off what the brush would put on, if it is there already. A stroke only puts on. */
export function paintEdge(field: Table, brush: Brush, edge: Edge, tap: boolean): Table {
  const here = isAt(edge, isOneSided(brush));
  const rub = (field: Table, feature: string) =>
    withEdges(field, feature, (edges) => edges.filter((old) => !here(old)));
  if (brush.kind === "rubber") return brush.features.reduce(rub, field);
  if (readEdges(field, brush.id).some(here)) return tap ? rub(field, brush.id) : field;
  const rivals = RIVALS.find((pair) => pair.includes(brush.id)) ?? [];
  return withEdges(rivals.reduce(rub, field), brush.id, (edges) => [...edges, edge]);
}

// Points are measured in cells from the north-west corner of the field.

export const cellAt = ({ x, y }: Point): Cell => ({ x: Math.floor(x), y: Math.floor(y) });

export function nearestEdge(point: Point): Edge {
  const { x, y } = cellAt(point);
  const [across, down] = [point.x - x - 0.5, point.y - y - 0.5];
  const side: Side = Math.abs(across) > Math.abs(down) ? (across > 0 ? "east" : "west") : down > 0 ? "south" : "north";
  return { x, y, side };
}

/** Points from one to the other, close enough that a quick stroke skips nothing. */
export function between(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 8) || 1;
  const part = (step: number, axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * (step + 1)) / count;
  return range(count).map((step) => ({ x: part(step, "x"), y: part(step, "y") }));
}

/** A finger must stray this far from a corner to leave it for the next, so that a shaky line grows no spurs. */
const STRAY = 0.65;

/** Follows a stroke from corner to corner of the cells, so that a river has no gaps. */
export class Tracer {
  private corner: Point;
  private last?: Edge;

  constructor(start: Point) {
    this.corner = { x: Math.round(start.x), y: Math.round(start.y) };
  }

  /** The edge that the stroke has passed on its way to `point`, named from the cell that the stroke went through. */
  reach(point: Point): Edge[] {
    const [across, down] = [point.x - this.corner.x, point.y - this.corner.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < STRAY) return [];
    const { x, y } = this.corner;
    const level = Math.abs(across) > Math.abs(down);
    this.corner = level ? { x: x + Math.sign(across), y } : { x, y: y + Math.sign(down) };
    const edge: Edge = { x: Math.min(x, this.corner.x), y: Math.min(y, this.corner.y), side: level ? "north" : "west" };
    // A straight fence keeps to the side where it began.
    const straight = [edge, flipped(edge)].find(({ side }) => side === this.last?.side);
    this.last = straight ?? ((level ? down : across) < 0 ? flipped(edge) : edge);
    return [this.last];
  }
}
