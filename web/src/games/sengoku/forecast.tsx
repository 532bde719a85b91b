// The odds of an attack or a shot, and what goes into them.

import { and, Bars, Cited, OddsBar, t } from "../kit";
import { tone } from "./marks";
import type { Fighter, Forecast, Term } from "./types.gen";
import { label } from "./unit";

export function Prediction({ forecast, unfolded }: { forecast: Forecast; unfolded?: boolean }) {
  return (
    <div class="stack tight sengoku-forecast">
      {forecast.kind === "melee" ? (
        <>
          <OddsBar label={t("sengoku-win")} odds={forecast.win} tone={tone(forecast)} />
          <OddsBar label={t("sengoku-rout")} odds={forecast.rout} />
          {forecast.shooters.length > 0 && (
            <p class="sengoku-bad">
              <Cited text={t("sengoku-shot-first", { units: and(forecast.shooters.map(label)) })} />
            </p>
          )}
        </>
      ) : (
        <Bars
          title={t("sengoku-shot-losses", { unit: label(forecast.target), mean: forecast.mean })}
          bars={forecast.losses}
        />
      )}
      <details open={unfolded}>
        <summary>{t("sengoku-modifiers")}</summary>
        <div class="sengoku-sides">
          {forecast.kind === "melee" ? (
            forecast.fighters.map((fighter, index) => <Side key={index} fighter={fighter} attacks={index === 0} />)
          ) : (
            <>
              <Terms name="efficiency" terms={forecast.efficiency} />
              <Terms name="shot-modifiers" terms={forecast.modifiers} />
            </>
          )}
        </div>
        <p class="faint">{t("sengoku-if-it-stays")}</p>
      </details>
    </div>
  );
}

function Side({ fighter, attacks }: { fighter: Fighter; attacks: boolean }) {
  const { unit, advantages, hindrances, dice, keep, blow, result, loses } = fighter;
  return (
    <div class="stack tight">
      <h3>{t(attacks ? "sengoku-attacker" : "sengoku-defender", { unit: label(unit) })}</h3>
      <p>{t("sengoku-loses", { mean: loses })}</p>
      <Terms name="advantages" terms={advantages} />
      <Terms name="hindrances" terms={hindrances} />
      <div>
        <p class="faint">{t("sengoku-deals", { dice, keep: keep ?? "all" })}</p>
        <Terms terms={blow} />
      </div>
      <Terms name="result" terms={result} />
    </div>
  );
}

export function Terms({ name, terms }: { name?: string; terms: Term[] }) {
  if (terms.length === 0) return null;
  return (
    <div>
      {name && <p class="faint">{t(`sengoku-${name}`)}</p>}
      <ul class="sengoku-terms">
        {terms.map(({ label, value, rule }) => (
          <li key={label}>
            <b>{value}</b>
            <span>
              <Cited text={`${label} §${rule}`} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
