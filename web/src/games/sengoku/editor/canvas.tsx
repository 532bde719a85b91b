import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Table } from "../../../editor/kit";
import { t } from "../../kit";
import type { Point } from "../geometry";
import { Ground, pointedAt } from "../ground";
import type { Terrain } from "../types.gen";
import { type Brush, between, cellAt, isOneSided, nearestEdge, paintCells, paintEdge, Tracer } from "./brushes";
import { EdgeMark } from "./marks";
import { type Cell, cellName, type Edge, flipped, range, SIDES, type Side } from "./plan";

/** A pointer that has gone this part of a cell is drawing a line, not tapping. */
const SLOP = 0.3;
const ARROWS: Record<string, Side> = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

interface Props {
  terrain: Terrain;
  field: Table;
  brush: Brush;
  /** What a cell is called aloud. */
  describe(cell: Cell): string;
  /** Changes of one stroke have the same `stroke`. */
  onChange(field: Table, stroke?: string): void;
  /** SVG, measured in cells. */
  children: ComponentChildren;
}

interface Stroke {
  id: string;
  pointer: number;
  /** Pointer events come faster than the page is drawn, so a stroke carries its own work. */
  field: Table;
  at: Point;
  tracer?: Tracer;
  drew?: boolean;
}

/** The picture of the field, painted on by mouse, finger or keys. */
export function Canvas({ terrain, field, brush, describe, onChange, children }: Props) {
  const { columns, rows, cell, margin } = terrain;
  const grid = useRef<HTMLFieldSetElement>(null);
  const stroke = useRef<Stroke | null>(null);
  const [aim, setAim] = useState<Edge | null>(null);
  // One cell is in the tab order, and the arrow keys lead to the others.
  const [stop, setStop] = useState(0);
  const onEdges = brush.kind === "edge" || brush.kind === "rubber";
  const inside = ({ x, y }: Cell) => x >= 0 && x < columns && y >= 0 && y < rows;

  const locate = (event: PointerEvent) => pointedAt(event, terrain);
  const apply = (held: Stroke, field: Table) => {
    held.field = field;
    onChange(field, held.id);
  };
  const down = (event: PointerEvent) => {
    if (event.button !== 0 || !event.isPrimary || brush.kind === "hand") return;
    grid.current?.setPointerCapture(event.pointerId);
    stroke.current = { id: `stroke ${event.timeStamp}`, pointer: event.pointerId, field, at: locate(event) };
    if (brush.kind === "ground") apply(stroke.current, paintCells(field, [cellAt(locate(event))], brush.letter));
  };
  const move = (event: PointerEvent) => {
    const [held, point] = [stroke.current, locate(event)];
    setAim(onEdges && !held && event.pointerType === "mouse" ? nearestEdge(point) : null);
    if (held?.pointer !== event.pointerId) return;
    const path = between(held.at, point);
    if (brush.kind === "ground") apply(held, paintCells(held.field, path.map(cellAt), brush.letter));
    else {
      if (!held.tracer && Math.hypot(point.x - held.at.x, point.y - held.at.y) < SLOP) return;
      held.tracer ??= new Tracer(held.at);
      const passed = path.flatMap((point) => held.tracer?.reach(point) ?? []);
      const edges = passed.flatMap((edge) => [edge, flipped(edge)].find(inside) ?? []);
      held.drew ||= edges.length > 0;
      apply(
        held,
        edges.reduce((field, edge) => paintEdge(field, brush, edge, false), held.field),
      );
    }
    held.at = point;
  };
  const up = (event: PointerEvent) => {
    const held = stroke.current;
    if (held?.pointer !== event.pointerId) return;
    stroke.current = null;
    const edge = nearestEdge(held.at);
    if (onEdges && !held.drew && event.type === "pointerup" && inside(edge))
      apply(held, paintEdge(held.field, brush, edge, true));
  };
  const press = (event: KeyboardEvent, here: Cell) => {
    const side = ARROWS[event.key];
    if (!side) return;
    event.preventDefault();
    if (event.shiftKey && onEdges) return onChange(paintEdge(field, brush, { ...here, side }, true));
    const next = { x: here.x + SIDES[side][0], y: here.y + SIDES[side][1] };
    if (event.shiftKey && brush.kind === "ground") onChange(paintCells(field, [here, next], brush.letter));
    if (inside(next)) grid.current?.querySelectorAll("button")[next.y * columns + next.x]?.focus();
  };
  // A click with no pointer behind it comes from Enter, Space or a screen reader.
  const click = ({ detail }: MouseEvent, here: Cell) => {
    if (detail === 0 && brush.kind === "ground") onChange(paintCells(field, [here], brush.letter));
  };

  const marks = (
    <g transform={`translate(${margin} ${margin}) scale(${cell})`}>
      {children}
      {aim && <EdgeMark edge={aim} feature={brush.id} inset={isOneSided(brush)} look="aim" />}
    </g>
  );
  return (
    <Ground
      terrain={terrain}
      look="sengoku-canvas"
      marks={marks}
      ref={grid}
      aria-label={t("sengoku-editor-canvas")}
      data-brush={brush.kind}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onPointerCancel={up}
      onPointerLeave={() => setAim(null)}
    >
      {range(columns * rows).map((index) => {
        const here = { x: index % columns, y: Math.floor(index / columns) };
        return (
          <button
            key={cellName(here)}
            type="button"
            data-cell={cellName(here)}
            tabIndex={index === Math.min(stop, columns * rows - 1) ? 0 : -1}
            aria-label={describe(here)}
            onKeyDown={(event) => press(event, here)}
            onClick={(event) => click(event, here)}
            onFocus={() => setStop(index)}
          />
        );
      })}
    </Ground>
  );
}
