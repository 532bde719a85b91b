// A unit's name and values.

import { Button, Chip, Cited, t } from "../kit";
import { Token } from "./marks";
import type { Planning } from "./planning";
import type { Board, Piece } from "./types.gen";

export function label(id: number): string {
  return t("sengoku-label", { id });
}

export function title(unit: Piece): string {
  return `${label(unit.id)} ${unit.name}`;
}

export function UnitHead({ board, unit, onClose }: { board: Board; unit: Piece; onClose(): void }) {
  const ground = board.squares.find(({ name }) => name === unit.cell)?.ground;
  const place = unit.cell ? `${unit.cell}, ${ground}` : t(`sengoku-place-${board.turn ? unit.place : "off"}`);
  return (
    <div class="sengoku-head">
      <Token unit={unit} />
      <div>
        <h2>{title(unit)}</h2>
        <p class="faint">{[unit.kind, place].filter(Boolean).join(" · ")}</p>
      </div>
      <Button kind="quiet" icon="close" label={t("sengoku-done")} onClick={onClose} />
    </div>
  );
}

export function Values({ board, planning, unit }: { board: Board; planning: Planning; unit: Piece }) {
  const drafted = unit.side === board.side ? planning.outline?.officers.map(({ person }) => person) : undefined;
  const present = (drafted ?? board.camps[unit.side]?.characters ?? []).filter((person) => person.unit === unit.id);
  const values = {
    figures: unit.figures,
    skill: unit.skill,
    equipment: unit.equipment,
    morale: unit.morale,
    discipline: unit.discipline,
    move: unit.gallop ? `${unit.walk} » ${unit.gallop}` : unit.walk,
    fatigue: unit.fatigue,
    ammunition: unit.ammunition,
    stragglers: unit.stragglers || null,
  };
  return (
    <div class="stack tight">
      <dl class="sengoku-values">
        {Object.entries(values).map(
          ([key, value]) =>
            value !== null && (
              <div key={key}>
                <dt>{t(`sengoku-${key}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <div class="row sengoku-traits">
        <Chip>{unit.vigour}</Chip>
        {unit.states.map((state) => (
          <Chip key={state} tone={state === "unformed" || state === "broken" ? "bad" : "plain"}>
            {t(`sengoku-state-${state}`)}
          </Chip>
        ))}
        {present.map(({ name, rear }) => (
          <Chip key={name}>★ {rear ? t("sengoku-in-rear", { name }) : name}</Chip>
        ))}
        {unit.specials.map(({ label, rule }) => (
          <span key={label} class="sengoku-special">
            <Cited text={`${label} §${rule}`} />
          </span>
        ))}
      </div>
    </div>
  );
}
