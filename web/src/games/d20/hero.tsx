import { and, Chip, Cited, t } from "../kit";
import { figure } from "./figures";
import { Meter } from "./parts";
import type { Person } from "./types.gen";

export function Vitals({ person }: { person: Person }) {
  return (
    <div class={`d20-vitals d20-side-${person.side}`}>
      {person.hp !== null && (
        <div>
          {t("d20-hp")}{" "}
          <b>
            {figure(person.hp)}/{person.full_hp}
          </b>
          <Meter share={person.hp / person.full_hp} />
        </div>
      )}
      {person.hero && (
        <span>
          {t("d20-valour")} <b class="d20-valour">★{person.valour}</b>
        </span>
      )}
      {person.condition && <Chip>{person.condition}</Chip>}
    </div>
  );
}

export function HeroPage({ person }: { person: Person }) {
  return (
    <>
      <Vitals person={person} />
      {person.feats.length > 0 && <p>{t("d20-feats", { feats: and(person.feats) })}</p>}
      {person.hero && <Ladder person={person} />}
    </>
  );
}

/** What valour has opened, and what it has yet to. */
export function Ladder({ person }: { person: Person }) {
  return (
    <ul class="list">
      {person.ladder.map(({ id, title, rule, valour, places, open }) => (
        <li key={id}>
          <span>
            <Cited text={`${title} (§${rule})`} />
            <br />
            <span class="faint">{places}</span>
          </span>
          {open && <Chip tone="good">{t("d20-open")}</Chip>}
          <b class={person.valour >= valour ? "d20-valour" : "faint"}>
            {person.valour >= valour ? "★" : "☆"}
            {valour}
          </b>
        </li>
      ))}
    </ul>
  );
}
