// What is drawn on the field.

import { at, centre, type Point, toward } from "./geometry";
import type { Course, Destination, Forecast, Piece, Terrain } from "./types.gen";

/** How far from the middle of a cell an arrow keeps, to stay clear of the counter there. */
const CLEAR = 33;

/** The server draws counters from numbers alone, so their markup holds nobody's text. */
export function Counter({ unit }: { unit: Piece }) {
  return <g dangerouslySetInnerHTML={{ __html: unit.counter }} />;
}

/** A counter by itself, beside a name. */
export function Token({ unit }: { unit: Piece }) {
  return (
    <svg class="sengoku-token" viewBox="-40 -40 80 80" aria-hidden="true">
      <Counter unit={unit} />
    </svg>
  );
}

export function Placed({ unit, point, look = "" }: { unit: Piece; point: Point; look?: string }) {
  return (
    <g class={`sengoku-counter ${look}`} style={{ transform: `translate(${point.x}px, ${point.y}px)` }}>
      <Counter unit={unit} />
    </g>
  );
}

export function Tile({ terrain, cell, look }: { terrain: Terrain; cell: string; look: string }) {
  const [{ x, y }, side] = [centre(terrain, cell), terrain.cell - 6];
  return <rect class={`sengoku-tile ${look}`} x={x - side / 2} y={y - side / 2} width={side} height={side} rx={9} />;
}

export function Cost({ terrain, to: { cell, cost, gallop, through } }: { terrain: Terrain; to: Destination }) {
  const look = through ? "through" : gallop ? "gallop" : "walk";
  return (
    <>
      <Tile terrain={terrain} cell={cell} look={look} />
      <text class={`sengoku-cost ${look}`} transform={at(centre(terrain, cell))} y={9}>
        {gallop && "»"}
        {cost}
      </text>
    </>
  );
}

export function Arrow({ points, look, ends = [CLEAR, CLEAR] }: { points: Point[]; look: string; ends?: number[] }) {
  const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !before || !last) return null;
  const tip = toward(last, before, ends[1] ?? 0);
  const line = [toward(first, second, ends[0] ?? 0), ...points.slice(1, -1), toward(tip, before, 12)];
  const path = `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <g class={`sengoku-arrow ${look}`}>
      <path class="halo" d={path} />
      <path class="line" d={path} />
      <path class="head" d="M0 0L-21-13-16 0-21 13Z" transform={`${at(tip)} rotate(${angle})`} />
    </g>
  );
}

/** A unit's way this turn, and on later ones. */
export function Route({ terrain, course, look = "" }: { terrain: Terrain; course: Course; look?: string }) {
  const points = (cells: string[]) => cells.map((cell) => centre(terrain, cell));
  return (
    <>
      <Arrow points={points(course.now)} look={look} ends={[0, 27]} />
      <Arrow points={points([...course.now.slice(-1), ...course.later])} look={`later ${look}`} ends={[CLEAR, 0]} />
    </>
  );
}

export function Blow({ terrain, course }: { terrain: Terrain; course: Course }) {
  const from = course.later.at(-1) ?? course.now.at(-1);
  if (!from || !course.strikes) return null;
  const points = [centre(terrain, from), centre(terrain, course.strikes)];
  return <Arrow points={points} look={course.shoots ? "shot" : "attack"} ends={[30, 17]} />;
}

/** A chance to win, or the figures that a shot should take. */
export function brief(forecast: Forecast): string {
  if (forecast.kind === "shot") return `−${forecast.mean}`;
  const { share, percent } = forecast.win;
  return share < 0.01 || share > 0.99 ? percent : `${Math.round(share * 100)}%`;
}

export function tone(forecast?: Forecast | null): "good" | "bad" | "plain" {
  if (forecast?.kind !== "melee") return "plain";
  return forecast.win.share >= 0.6 ? "good" : forecast.win.share < 0.4 ? "bad" : "plain";
}

export function Tag({ point, text, look }: { point: Point; text: string; look: string }) {
  const width = 16 + 14 * text.length;
  return (
    <g class={`sengoku-tag ${look}`} transform={at(point)}>
      <rect x={-width / 2} y={-15} width={width} height={30} rx={15} />
      <text y={7.5}>{text}</text>
    </g>
  );
}
