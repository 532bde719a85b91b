import type { ComponentChildren } from "preact";
import type { Bar, Odds } from "../api/types.gen";

export function OddsBar({
  label,
  odds,
  tone = "plain",
}: {
  label: ComponentChildren;
  odds: Odds;
  tone?: "plain" | "good" | "bad";
}) {
  return (
    <div class={`odds ${tone}`} title={odds.fraction}>
      <span>{label}</span>
      <span class="track">
        <span style={{ width: `${odds.share * 100}%` }} />
      </span>
      <b>{odds.percent}</b>
    </div>
  );
}

/** A distribution. */
export function Bars({ title, bars }: { title: string; bars: Bar[] }) {
  return (
    <figure class="bars">
      <figcaption>{title}</figcaption>
      {bars.map(({ label, odds }) => (
        <OddsBar key={label} label={label} odds={odds} />
      ))}
    </figure>
  );
}
