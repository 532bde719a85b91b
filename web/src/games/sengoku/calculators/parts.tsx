// What the three calculators share.

import type { ComponentChildren } from "preact";
import { Bars, Cited, Problems, type Remote, t, useCalculation } from "../../kit";
import type { CalculatorMenu, Casualties, Odds, Reckoning } from "../types.gen";

export function useMenu(): Remote<CalculatorMenu> {
  return useCalculation<object, CalculatorMenu>("sengoku", "menu", {});
}

/** The answer in one line, or why there is none. It stays in sight while the question is changed. */
export function Headline({ answer, children }: { answer: Remote<unknown>; children: ComponentChildren }) {
  return (
    <div class="card sengoku-headline" aria-live="polite">
      {answer.problems.length > 0 ? <Problems problems={answer.problems} /> : children}
    </div>
  );
}

export function Gauge({ label, odds, note }: { label: string; odds: Odds; note: string }) {
  return (
    <div class="sengoku-gauge">
      <b>{odds.percent}</b>
      <p>
        {label} <span class="faint">{note}</span>
      </p>
      <span class="track">
        <span style={{ width: `${odds.share * 100}%` }} />
      </span>
    </div>
  );
}

/** Modifiers as chips, after a `lead` such as the dice that they are added to. With neither, nothing is shown. */
export function Sum(props: { title: string; sum: Reckoning; lead?: string; against?: boolean }) {
  const { title, sum, lead, against = false } = props;
  if (!lead && sum.terms.length === 0) return null;
  return (
    <div class="sengoku-sum">
      <p>
        <span class="faint">{title}:</span> <b>{lead ?? sum.total}</b>
      </p>
      {sum.terms.map(({ name, value, positive, rule }) => (
        <span key={name} class={positive === against ? "chip bad" : "chip good"}>
          {name} <b>{value}</b> <Cited text={rule} />
        </span>
      ))}
    </div>
  );
}

export function Losses({ losses: { mean, bars } }: { losses: Casualties }) {
  return <Bars title={t("sengoku-calc-losses", { mean })} bars={bars} />;
}
