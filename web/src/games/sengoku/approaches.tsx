import { Button, Choice, Cited, t } from "../kit";
import { Prediction } from "./forecast";
import { brief, tone } from "./marks";
import type { Planning } from "./planning";
import type { Approach, Board, Piece } from "./types.gen";
import { label, title, Values } from "./unit";

interface Props {
  board: Board;
  planning: Planning;
  unit: Piece;
  cell: string;
}

/** The ways for a unit to strike at a cell or to get there, each with its odds, before one is chosen. */
export function Approaches({ board, planning, unit, cell }: Props) {
  const { approaches, approach, chosen, choose, confirm } = planning;
  const enemy = planning.units.find((other) => other.cell === cell);
  const forecast = approach?.prospect.forecast;
  return (
    <section class="card stack sengoku-unit" aria-label={t("sengoku-approaches")}>
      <div class="sengoku-head">
        <h2>
          {label(unit.id)} → {enemy ? title(enemy) : cell}
        </h2>
        {approach && (
          <Button kind="primary" onClick={confirm}>
            {t(`sengoku-confirm-${approach.kind}`)}
          </Button>
        )}
        <Button
          kind="quiet"
          icon="close"
          label={t("sengoku-back")}
          onClick={() => choose({ ...chosen, cell: undefined })}
        />
      </div>
      {approaches?.length === 0 && <p role="status">{t("sengoku-no-way")}</p>}
      {approaches && approach && (
        <div class="sengoku-approaches">
          <Choice
            label={t(approach.turns ? "sengoku-too-far" : "sengoku-approaches")}
            value={approaches.indexOf(approach)}
            options={approaches.map((approach, value) => ({ value, label: <Summary approach={approach} /> }))}
            onChange={(approach) => choose({ ...chosen, approach })}
          />
        </div>
      )}
      {forecast && <Prediction forecast={forecast} unfolded />}
      {approach?.kind === "join" && <Note name="join" />}
      {approach?.kind === "massed" && <Note name="massed" />}
      {approach?.through && <Note name="through" />}
      {approach?.turns && <Note name="march" />}
      {enemy && (
        <details open={!forecast}>
          <summary>{title(enemy)}</summary>
          <Values board={board} planning={planning} unit={enemy} />
        </details>
      )}
    </section>
  );
}

function Note({ name }: { name: string }) {
  return (
    <p class="faint">
      <Cited text={t(`sengoku-about-${name}`)} />
    </p>
  );
}

function Summary({ approach: { kind, from, gallop, through, turns, prospect } }: { approach: Approach }) {
  const { forecast } = prospect;
  const name = kind === "attack" && forecast?.kind === "melee" ? `arc-${forecast.arc}` : `way-${kind}`;
  const details = [
    from && kind !== "move" && kind !== "march" && t("sengoku-from", { cell: from }),
    gallop && t("sengoku-galloping"),
    through && t("sengoku-passing"),
    turns && t("sengoku-turns", { turns }),
  ];
  return (
    <>
      <span class="unbroken">
        {forecast && <b class={`sengoku-${tone(forecast)}`}>{brief(forecast)}</b>} {t(`sengoku-${name}`)}
      </span>
      <small>{details.filter(Boolean).join(", ")}</small>
    </>
  );
}
