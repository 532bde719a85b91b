import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../kit";
import type { Point } from "./geometry";
import { Ground, pointedAt } from "./ground";
import type { Square, Terrain } from "./types.gen";

/** A pointer that has gone this many pixels is dragging, not tapping. */
const SLOP = 9;

interface Props {
  terrain: Terrain;
  squares: Square[];
  /** What a cell is called aloud. */
  describe(square: Square): string;
  /** Whether what is in a cell can be dragged. A finger elsewhere scrolls the page. */
  grip(cell: string): "any" | "mouse" | null;
  onTap(cell: string): void;
  onGrab(cell: string): void;
  onDrag(to: Point | null): void;
  onDrop(cell: string): void;
  onPoint(cell: string | null): void;
  /** SVG, in the picture's own units. */
  children: ComponentChildren;
}

/** The picture of the ground, what is drawn on it, and a button for each cell. */
export function Field({ terrain, squares, describe, grip, onTap, onGrab, onDrag, onDrop, onPoint, children }: Props) {
  const { columns, rows, cell, margin } = terrain;
  const grid = useRef<HTMLFieldSetElement>(null);
  const press = useRef<{ cell: string; x: number; y: number; dragging: boolean } | null>(null);
  const dropped = useRef(false);
  // One cell is in the tab order, and the arrow keys lead to the others.
  const [stop, setStop] = useState(0);

  const locate = (event: PointerEvent) => {
    const { x, y } = pointedAt(event, terrain);
    const square = x >= 0 && x < columns && y >= 0 ? squares[Math.floor(y) * columns + Math.floor(x)] : undefined;
    return { point: { x: margin + x * cell, y: margin + y * cell }, name: square?.name ?? null };
  };
  const down = (event: PointerEvent, name: string) => {
    dropped.current = false;
    const holds = grip(name) === "any" || grip(name) === event.pointerType;
    if (!holds || event.button !== 0) return;
    press.current = { cell: name, x: event.clientX, y: event.clientY, dragging: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const held = press.current;
    if (held && !held.dragging && Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLOP) {
      held.dragging = true;
      onGrab(held.cell);
    }
    if (held?.dragging) onDrag(locate(event).point);
    if (held?.dragging || event.pointerType === "mouse") onPoint(locate(event).name);
  };
  const release = (event: PointerEvent) => {
    const { name } = locate(event);
    dropped.current = press.current?.dragging ?? false;
    press.current = null;
    if (!dropped.current) return;
    onDrag(null);
    onPoint(null);
    if (name && event.type === "pointerup") onDrop(name);
  };
  const steer = (event: KeyboardEvent) => {
    const [x, y] = [stop % columns, Math.floor(stop / columns)];
    const next = {
      ArrowLeft: stop - Number(x > 0),
      ArrowRight: stop + Number(x < columns - 1),
      ArrowUp: stop - columns * Number(y > 0),
      ArrowDown: stop + columns * Number(y < rows - 1),
      Home: stop - x,
      End: stop - x + columns - 1,
    }[event.key];
    dropped.current = false;
    if (next === undefined) return;
    event.preventDefault();
    grid.current?.querySelectorAll("button")[next]?.focus();
  };

  return (
    <Ground
      terrain={terrain}
      marks={children}
      ref={grid}
      aria-label={t("sengoku-field")}
      onKeyDown={steer}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={() => onPoint(null)}
    >
      {squares.map((square, index) => (
        <button
          key={square.name}
          type="button"
          data-cell={square.name}
          data-grip={grip(square.name)}
          tabIndex={index === stop ? 0 : -1}
          aria-label={describe(square)}
          onPointerDown={(event) => down(event, square.name)}
          onClick={() => dropped.current || onTap(square.name)}
          onFocus={({ currentTarget }) => {
            setStop(index);
            if (currentTarget.matches(":focus-visible")) onPoint(square.name);
          }}
          onBlur={() => onPoint(null)}
        />
      ))}
    </Ground>
  );
}
