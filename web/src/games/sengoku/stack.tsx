// The orders in the order of play, and the units.

import { Button, Card, Cited, Problems, t } from "../kit";
import { brief, Token, tone } from "./marks";
import type { Planning } from "./planning";
import type { Board, Line, Outline, Piece } from "./types.gen";
import { title } from "./unit";

const LISTS = ["unread", "roll", "compound", "ranked", "near", "far", "free"];

/** A list that its roll may cut is shown as it was written, since that is how it is paid for (§C10). */
function listOf({ roll, queue, problems }: Line, { rolls }: Outline) {
  if (roll) return "roll";
  if (!queue && problems.length > 0) return "unread";
  return rolls && queue && queue !== "compound" ? "ranked" : (queue ?? "free");
}

export function Stack({ planning, outline }: { planning: Planning; outline: Outline }) {
  // A deployment is all on the map, so only what is wrong with it is listed.
  const deploying = planning.phase === "deploy";
  const isShownElsewhere = (line: Line) => deploying || (line.roll && !!outline.rolls?.rollers.length);
  const lines = [...outline.marches, ...outline.lines].filter((line) => !isShownElsewhere(line) || line.problems[0]);
  const missing = outline.lines.length > 0 ? outline.problems : [];
  if (lines.length + missing.length === 0) return null;
  return (
    <Card title={t(deploying ? "sengoku-to-mend" : "sengoku-stack")}>
      {LISTS.map((list) => {
        const own = lines.filter((line) => listOf(line, outline) === list);
        return (
          own.length > 0 && (
            <div key={list} class="sengoku-queue" data-queue={list}>
              {!deploying && (
                <p class="faint">
                  <Cited text={t(`sengoku-queue-${list}`)} />
                </p>
              )}
              <ul>
                {own.map((line, index) => (
                  <Row
                    key={own.findIndex(({ text }) => text === line.text) === index ? line.text : index}
                    planning={planning}
                    line={line}
                    ends={own.length > 1 && line.queue ? [index === 0, index === own.length - 1] : undefined}
                  />
                ))}
              </ul>
            </div>
          )
        );
      })}
      <Problems problems={missing} answering={planning.answering} />
    </Card>
  );
}

/** `ends` tells whether it is the first of its queue and the last, if it has any other to pass. */
function Row({ planning, line, ends }: { planning: Planning; line: Line; ends?: boolean[] }) {
  const { text, units, queue, position, prospect, problems, cuts } = line;
  const { forecast } = prospect;
  const { edit, choose, chosen } = planning;
  const words = (
    <>
      {queue && (
        <i class={`sengoku-position ${problems[0] ? "bad" : queue}`}>{problems[0] ? "!" : (position ?? "»")}</i>
      )}
      <span>
        {text} {forecast && <b class={`sengoku-${tone(forecast)}`}>{brief(forecast)}</b>}
      </span>
    </>
  );
  const shift = (later: boolean) => (
    <Button
      kind="quiet"
      icon={later ? "down" : "up"}
      label={t(later ? "sengoku-later" : "sengoku-sooner", { order: text })}
      disabled={ends?.[Number(later)]}
      onClick={() => edit({ kind: "shift", text, later })}
    />
  );
  return (
    <li aria-current={units.includes(chosen.unit ?? 0) || undefined}>
      {cuts.map(({ label, odds }) => (
        <p key={label} class="sengoku-cut">
          {t(odds.share < 1 ? "sengoku-cut" : "sengoku-cut-made", { orders: Number(label), chance: odds.percent })}
        </p>
      ))}
      <div>
        {units.length > 0 ? (
          <button type="button" class="sengoku-line" onClick={() => choose({ unit: units[0] })}>
            {words}
          </button>
        ) : (
          <span class="sengoku-line">{words}</span>
        )}
        {queue !== "compound" && (
          <>
            {ends && shift(false)}
            {ends && shift(true)}
            <Button
              kind="quiet"
              icon="close"
              label={t("sengoku-remove", { order: text })}
              onClick={() => edit({ kind: "remove", text })}
            />
          </>
        )}
      </div>
      <Problems problems={problems} answering={planning.answering} />
    </li>
  );
}

/** A seat's own units wherever they are, and the others that the map does not show. */
export function Roster({ board, planning }: { board: Board; planning: Planning }) {
  const { units, chosen, choose, outline, phase } = planning;
  const isOrdered = ({ id }: Piece) =>
    phase === "orders" &&
    [...(outline?.lines ?? []), ...(outline?.marches ?? [])].some((line) => line.units.includes(id));
  const groupOf = (unit: Piece) => {
    const place = board.units.find(({ id }) => id === unit.id)?.place ?? unit.place;
    if (board.turn === 0) return unit.cell ? "field" : unit.side === board.side ? "reserve" : "off";
    return place === "field" && phase === "orders" ? (isOrdered(unit) ? "ordered" : "idle") : place;
  };
  const groups = new Map<string, Piece[]>();
  // One's own side is first, and its groups keep their places as orders are given.
  const rank = (unit: Piece) => (unit.side === board.side ? 0 : 4) + (unit.cell ? 0 : 2) + Number(isOrdered(unit));
  const sorted = board.side === null ? units : units.toSorted((one, other) => rank(one) - rank(other));
  for (const unit of sorted.filter((unit) => unit.side === board.side || board.side === null || !unit.cell)) {
    const place = t(`sengoku-place-${groupOf(unit)}`);
    const name = unit.side === board.side ? place : `${board.camps[unit.side]?.name}: ${place}`;
    groups.set(name, [...(groups.get(name) ?? []), unit]);
  }
  return (
    <div class="sengoku-roster">
      {[...groups].map(([name, members]) => (
        <fieldset key={name}>
          <legend>{name}</legend>
          {members.map((unit) => (
            <button
              key={unit.id}
              type="button"
              aria-label={title(unit)}
              title={title(unit)}
              aria-pressed={unit.id === chosen.unit}
              onClick={() => choose(unit.id === chosen.unit ? {} : { unit: unit.id })}
            >
              <Token unit={unit} />
            </button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
