// The `[field]` table as a grid and a list of edges, and back. What is legal on it is the server's to say.

import { listAt, type Table, textAt, type Value } from "../../../editor/kit";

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
export const COLUMNS = { least: 4, usual: 9, most: 26 };
export const ROWS = { least: 1, usual: 8, most: 40 };

const RUSSIAN_SIDES = new Map<string, Side>([
  ["СЕВЕР", "north"],
  ["ВОСТОК", "east"],
  ["ЮГ", "south"],
  ["ЗАПАД", "west"],
]);

export const columnName = (x: number) => String.fromCharCode(65 + x);
export const cellName = ({ x, y }: Cell) => `${columnName(x)}${y + 1}`;
export const range = (length: number) => Array.from({ length }, (_, index) => index);

/** In capitals, with Latin letters for the Cyrillic ones that look the same. */
function latin(text: string): string {
  return text.toUpperCase().replace(/[А-Я]/g, (letter) => "ABCEHKMOPTXY"["АВСЕНКМОРТХУ".indexOf(letter)] ?? letter);
}

/** Rows of letters. A faulty map is padded or cut to a size that can be drawn. */
export function readGrid(field: Table): string[][] {
  const lines = latin(textAt(field, ["map"]) ?? "").split("\n");
  const rows = lines
    .map((line) => [...line.replace(/[\s\d]/g, "")].slice(0, COLUMNS.most))
    .filter((row) => !row.every((letter, x) => letter === columnName(x)))
    .slice(0, ROWS.most);
  const width = rows.length ? Math.max(COLUMNS.least, ...rows.map((row) => row.length)) : COLUMNS.usual;
  return range(rows.length || ROWS.usual).map((y) => range(width).map((x) => rows[y]?.[x] ?? OPEN));
}

export function writeGrid(grid: string[][]): string {
  const line = (label: string, letters: string[]) =>
    `${label.padStart(String(grid.length).length)} ${letters.join(" ")}\n`;
  return line("", range(grid[0]?.length ?? 0).map(columnName)) + grid.map((row, y) => line(`${y + 1}`, row)).join("");
}

/** `E4 east` or `E1-E8 east`. Anything else has no edges. */
export function readRun(run: Value | undefined): Edge[] {
  const words = (typeof run === "string" && run.toUpperCase().match(/[\p{L}\d]+/gu)) || [];
  const word = words.pop() ?? "";
  const side = RUSSIAN_SIDES.get(word) ?? (Object.keys(SIDES) as Side[]).find((side) => side === word.toLowerCase());
  const cells = words.map(latin).filter((cell) => /^[A-Z][1-9]\d?$/.test(cell));
  const [first, last = first] = cells.map((cell) => ({ x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1 }));
  if (!side || !first || !last || cells.length !== words.length || cells.length > 2) return [];
  const [across, down] = [last.x - first.x, last.y - first.y];
  if (across !== 0 && down !== 0) return [];
  return range(Math.abs(across + down) + 1).map((step) => ({
    x: first.x + step * Math.sign(across),
    y: first.y + step * Math.sign(down),
    side,
  }));
}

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
  const runs = after
    .toSorted((one, other) => one.y - other.y || one.x - other.x)
    .flatMap((first) => {
      const [across, down] = first.side === "east" || first.side === "west" ? [0, 1] : [1, 0];
      const at = (step: number) => ({ ...first, x: first.x + step * across, y: first.y + step * down });
      let length = 0;
      while (left.delete(edgeName(at(length)))) length++;
      if (length === 0) return [];
      return length === 1 ? edgeName(first) : `${cellName(first)}-${edgeName(at(length - 1))}`;
    });
  const list = [...runs, ...listAt(field, [feature]).filter((run) => readRun(run).length === 0)];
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
