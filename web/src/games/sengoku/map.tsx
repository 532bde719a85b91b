import { useState } from "preact/hooks";
import { t } from "../kit";
import { Field } from "./field";
import { centre, type Point } from "./geometry";
import { Arrow, Blow, brief, Cost, Placed, Route, Tag, Tile, tone } from "./marks";
import type { Planning } from "./planning";
import type { Board, Piece, Square } from "./types.gen";
import { title } from "./unit";

/** The field with the armies on it, as the draft would leave them, and what the chosen unit could do. */
export function PlanMap({ board, planning }: { board: Board; planning: Planning }) {
  const { phase, outline, focus, units, chosen, approach, unit: selected } = planning;
  const terrain = outline?.terrain ?? board.terrain;
  const [pointed, setPointed] = useState<string | null>(null);
  const [held, setHeld] = useState<Point | null>(null);
  const middle = (cell: string, dx = 0, dy = 0) => {
    const { x, y } = centre(terrain, cell);
    return { x: x + dx, y: y + dy };
  };

  const isOwn = (unit?: Piece) => unit?.side === board.side;
  const unitAt = (cell: string) => units.find((unit) => unit.cell === cell);
  const hq = outline?.hq ?? null;
  const placing = phase === "deploy" && (chosen.hq || isOwn(selected));
  const reach = approach ? [] : (focus?.reach ?? []);
  const targets = approach ? [] : (focus?.targets ?? []);
  const lines = phase === "orders" && outline ? [...outline.marches, ...outline.lines] : [];
  const tried = approach?.prospect.courses ?? [];
  const planned = lines.flatMap((line) => line.prospect.courses);
  const courses = [...planned.filter(({ unit }) => !tried.some((course) => course.unit === unit)), ...tried];
  const path = reach.find(({ cell }) => cell === pointed)?.path;

  const where = (unit: Piece) => tried.find((course) => course.unit === unit.id)?.now.at(-1) ?? unit.cell;
  const ghosts = board.units.filter((was) => units.some((unit) => unit.id === was.id && where(unit) !== was.cell));
  // The enemy that the unit is told to strike shows the odds of that order, not of the best one.
  const { prospect } = lines.find((line) => selected && line.units.includes(selected.id)) ?? {};
  const odds = targets.map(({ cell, forecast }) => ({
    cell,
    forecast: (prospect?.courses[0]?.strikes === cell && prospect.forecast) || forecast,
  }));
  const grip = (cell: string) => {
    if (phase === "deploy") return isOwn(unitAt(cell)) || cell === hq ? "any" : null;
    if (phase !== "orders" || !isOwn(unitAt(cell))) return null;
    return unitAt(cell)?.id === selected?.id ? "any" : "mouse";
  };
  const describe = ({ name, ground }: Square) => {
    const [unit, to] = [unitAt(name), reach.find(({ cell }) => cell === name)];
    const forecast = targets.find(({ cell }) => cell === name)?.forecast;
    const parts = [
      name,
      ground,
      (name === hq || board.camps.some((camp) => camp.hq === name)) && t("sengoku-hq"),
      unit && `${title(unit)} (${board.camps[unit.side]?.name})`,
      to && t(`sengoku-say-${to.through ? "through" : to.gallop ? "gallop" : "walk"}`, { cost: to.cost }),
      forecast && t(`sengoku-say-${forecast.kind}`, { odds: brief(forecast) }),
    ];
    return parts.filter(Boolean).join(", ");
  };

  return (
    <Field
      terrain={terrain}
      squares={board.squares}
      describe={describe}
      grip={grip}
      onTap={(cell) => planning.touch(cell, "tap")}
      onGrab={(cell) => planning.touch(cell, "grab")}
      onDrop={(cell) => planning.touch(cell, "drop")}
      onDrag={setHeld}
      onPoint={setPointed}
    >
      {placing &&
        board.squares.map(({ name, home }) => home && <Tile key={name} terrain={terrain} cell={name} look="walk" />)}
      {ghosts.map(
        (unit) => unit.cell && <Placed key={`was ${unit.id}`} unit={unit} point={middle(unit.cell)} look="ghost" />,
      )}
      {reach.map((to) => (
        <Cost key={to.cell} terrain={terrain} to={to} />
      ))}
      {targets.map(({ cell }) => (
        <Tile key={cell} terrain={terrain} cell={cell} look="target" />
      ))}
      {chosen.cell && <Tile terrain={terrain} cell={chosen.cell} look="target" />}
      {chosen.hq && hq && <Tile terrain={terrain} cell={hq} look="chosen" />}
      {selected && where(selected) && <Tile terrain={terrain} cell={where(selected) ?? ""} look="chosen" />}
      {courses.map((course) => (
        <Route
          key={course.unit}
          terrain={terrain}
          course={course}
          look={isOwn(selected) && selected?.id !== course.unit ? "faint" : ""}
        />
      ))}
      {path && <Arrow points={path.map((cell) => middle(cell))} look="trial" ends={[30, 20]} />}
      <g>
        {units.map((unit) => {
          const [cell, lifted] = [where(unit), held && unit.id === selected?.id];
          const point = lifted ? held : cell && middle(cell);
          return point && <Placed key={unit.id} unit={unit} point={point} look={lifted ? "lifted" : ""} />;
        })}
      </g>
      {courses.map((course) => (
        <Blow key={course.unit} terrain={terrain} course={course} />
      ))}
      {lines.map(({ text, units: ids, queue, position, problems }) =>
        units.map((unit) => {
          const [cell, faulty] = [ids.includes(unit.id) && where(unit), problems.length > 0];
          const [look, sign] = faulty ? ["bad", "!"] : [queue ?? "", String(position ?? "»")];
          return cell && <Tag key={`${text} ${unit.id}`} point={middle(cell, 26, -27)} text={sign} look={look} />;
        }),
      )}
      {odds.map(
        ({ cell, forecast }) =>
          forecast && <Tag key={cell} point={middle(cell, 0, -36)} text={brief(forecast)} look={tone(forecast)} />,
      )}
      {held && chosen.hq && <Tag point={held} text={t("sengoku-hq")} look="near" />}
    </Field>
  );
}
