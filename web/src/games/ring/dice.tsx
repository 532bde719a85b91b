import { t } from "../kit";
import { Glyph } from "./glyph";
import type { Roll } from "./types.gen";

const TUMBLE_MS = 70;

/** The dice of one check as they fell. */
export function Dice({ roll }: { roll: Roll }) {
  const delay = (place: number) => ({ animationDelay: `${place * TUMBLE_MS}ms` });
  return (
    <div class={`ring-roll ring-${roll.side}`}>
      <div class="ring-dice">
        {roll.feats.map(({ face, kept }, place) => {
          const isSign = face === "eye" || face === "rune";
          const name = t("ring-feat-die", { face: isSign ? t(`ring-${face}`) : face });
          return (
            <span
              key={`feat ${place}`}
              class={`ring-feat ${face}${kept ? "" : " void"}`}
              style={delay(place)}
              role="img"
              title={name}
              aria-label={kept ? name : t("ring-die-void", { name })}
            >
              {isSign ? <Glyph name={face} /> : face}
            </span>
          );
        })}
        {roll.dice.map(({ face, icon, counts }, place) => {
          const name = t(icon ? "ring-icon-die" : "ring-success-die", { face });
          return (
            <span
              key={place}
              class={`ring-die${icon ? " sign" : ""}${counts ? "" : " void"}`}
              style={delay(place + roll.feats.length)}
              role="img"
              aria-label={counts ? name : t("ring-die-void", { name })}
            >
              {face}
            </span>
          );
        })}
      </div>
      <p class={roll.passed ? "ring-result passed" : "ring-result"}>
        <b>{roll.result}</b> <small>{roll.sum}</small>
      </p>
    </div>
  );
}
