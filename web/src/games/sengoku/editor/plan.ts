// The `[field]` table as a grid and a list of edges. Only the server reads its texts and says what is legal on it. They
// are written here, so that a stroke is kept at once, even with no connection.

import { listAt, type Table, textAt, type Value, wordsAt } from "../../../editor/kit";
import type { FieldPicture } from "../types.gen";

export const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
export type Side = keyof typeof SIDES;

export interface Cell {
  x: number;
  y: number;
}

export interface Edge extends Cell {
  side: Side;
}

export const OPEN = ".";

export const columnName = (x: number) => String.fromCharCode(65 + x);
export const cellName = ({ x, y }: Cell) => `${columnName(x)}${y + 1}`;
export const range = (length: number) => Array.from({ length }, (_, index) => index);

// What each text says, as the server read it or as it was written here.
const grids = new Map<string, string[][]>();
const runs = new Map<string, Edge[]>();

const mapOf = (field: Table) => textAt(field, ["map"]) ?? "";

export function learn(field: Table, read: FieldPicture) {
  grids.set(mapOf(field), read.grid);
  for (const [run, edges] of Object.entries(read.runs)) runs.set(run, edges as Edge[]);
}

/** Nothing may be shown or changed of a field until this holds. */
export function isKnown(field: Table, features: string[]): boolean {
  return grids.has(mapOf(field)) && features.flatMap((it) => wordsAt(field, [it])).every((run) => runs.has(run));
}

/** Rows of letters. */
export const readGrid = (field: Table) => grids.get(mapOf(field)) ?? [];

export const openGrid = (columns: number, rows: number) => range(rows).map(() => range(columns).map(() => OPEN));

export function writeGrid(grid: string[][]): string {
  const line = (label: string, letters: string[]) =>
    `${label.padStart(String(grid.length).length)} ${letters.join(" ")}\n`;
  const heading = line("", range(grid[0]?.length ?? 0).map(columnName));
  const map = heading + grid.map((row, y) => line(`${y + 1}`, row)).join("");
  grids.set(map, grid);
  return map;
}

export const readRun = (run: Value | undefined) => (typeof run === "string" && runs.get(run)) || [];

export function readEdges(field: Table, feature: string): Edge[] {
  return listAt(field, [feature]).flatMap(readRun);
}

export const edgeName = (edge: Edge) => `${cellName(edge)} ${edge.side}`;

/** The same edge, named from the cell on its other side. */
export function flipped({ x, y, side }: Edge): Edge {
  const opposite = { north: "south", east: "west", south: "north", west: "east" } as const;
  return { x: x + SIDES[side][0], y: y + SIDES[side][1], side: opposite[side] };
}

/** The field with other edges of a feature, joined into runs. What could not be read stays, for its fault to show. */
export function withEdges(field: Table, feature: string, change: (edges: Edge[]) => Edge[]): Table {
  const before = readEdges(field, feature);
  const after = change(before);
  if (after.map(edgeName).join() === before.map(edgeName).join()) return field;
  const left = new Set(after.map(edgeName));
  const joined = after
    .toSorted((one, other) => one.y - other.y || one.x - other.x)
    .flatMap((first) => {
      const [across, down] = first.side === "east" || first.side === "west" ? [0, 1] : [1, 0];
      const at = (step: number) => ({ ...first, x: first.x + step * across, y: first.y + step * down });
      let length = 0;
      while (left.delete(edgeName(at(length)))) length++;
      if (length === 0) return [];
      const run = length === 1 ? edgeName(first) : `${cellName(first)}-${edgeName(at(length - 1))}`;
      runs.set(run, range(length).map(at));
      return run;
    });
  const list = [...joined, ...listAt(field, [feature]).filter((run) => readRun(run).length === 0)];
  return { ...field, [feature]: list.length > 0 ? list : undefined };
}

/** The field with a row or column more, or less, at one of its sides. */
export function resized(field: Table, features: string[], at: Side, by: 1 | -1): Table {
  const old = readGrid(field);
  const [width, height] = [
    (old[0]?.length ?? 0) + by * Math.abs(SIDES[at][0]),
    old.length + by * Math.abs(SIDES[at][1]),
  ];
  const [right, down] = [at === "west" ? by : 0, at === "north" ? by : 0];
  const grid = range(height).map((y) => range(width).map((x) => old[y - down]?.[x - right] ?? OPEN));
  const move = (edges: Edge[]) =>
    edges.map(({ x, y, side }) => ({ x: x + right, y: y + down, side })).filter(({ x, y }) => grid[y]?.[x]);
  const rows = listAt(field, ["zone_rows"]).map((row) =>
    typeof row === "number" ? Math.min(height, Math.max(1, row + down)) : row,
  );
  const moved: Table = { ...field, map: writeGrid(grid), zone_rows: rows.length > 0 ? rows : undefined };
  return features.reduce((field, feature) => withEdges(field, feature, move), moved);
}
