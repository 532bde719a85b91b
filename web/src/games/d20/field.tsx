import { useState } from "preact/hooks";
import { Sheet, t } from "../kit";
import { figure, signed } from "./figures";
import { HeroPage } from "./hero";
import { Meter, Working } from "./parts";
import type { Camp, Person, Standing } from "./types.gen";

const FIGURES = 20;
const PLACES = ["rear", "front", "vanguard"];

/** Both armies, the Position between them, and where their people stand. */
export function Field({ standing }: { standing: Standing }) {
  const [shown, show] = useState<string | null>(null);
  const person = standing.people.find(({ id }) => id === shown);
  return (
    <section class="d20-field" aria-label={t("d20-field")}>
      <div class="d20-camps">
        {standing.camps.map((camp, side) => (
          <Host key={camp.id} camp={camp} side={side} />
        ))}
      </div>
      <Track standing={standing} />
      {standing.people.length > 0 && (
        <div class="d20-camps d20-retinues">
          {standing.camps.map((camp, side) => (
            <div key={camp.id} class={`d20-people d20-side-${side}`}>
              {standing.people
                .filter((one) => one.side === side)
                .toSorted((one, other) => PLACES.indexOf(other.place) - PLACES.indexOf(one.place))
                .map((one) => (
                  <Counter key={one.id} person={one} onClick={() => show(one.id)} />
                ))}
            </div>
          ))}
        </div>
      )}
      {person && (
        <Sheet title={person.name} onClose={() => show(null)}>
          <HeroPage person={person} />
        </Sheet>
      )}
    </section>
  );
}

function Host({ camp, side }: { camp: Camp; side: number }) {
  const left = Math.ceil((FIGURES * (100 - camp.losses)) / 100);
  return (
    <div class={`d20-host d20-side-${side}`}>
      <h2>{camp.name}</h2>
      <div class="d20-ranks" aria-hidden="true">
        {Array.from({ length: FIGURES }, (_, at) => (
          <i key={at} class={at < left ? undefined : "lost"} />
        ))}
      </div>
      <p class="d20-strength">
        <b>{t("d20-losses", { losses: camp.losses })}</b> <span>ACR {figure(camp.acr)}</span>
      </p>
      {camp.plan && <p>{t("d20-plan", { plan: camp.plan })}</p>}
      <details>
        <summary>{t("d20-to-roll", { bonus: signed(camp.bonus) })}</summary>
        <Working lines={camp.working} />
        {camp.history.length > 0 && <p>{t("d20-history", { plans: camp.history.join(" → ") })}</p>}
      </details>
    </div>
  );
}

/** Each side pushes the banner toward the enemy's end. */
function Track({ standing: { camps, position, position_text } }: { standing: Standing }) {
  const [ahead = 1, behind = 1] = camps.map(({ goal }) => goal);
  const cells = Array.from({ length: ahead + behind + 1 }, (_, at) => at - behind);
  const at = Math.max(-behind, Math.min(ahead, position)) + behind;
  const tint = (cell: number) => (cell === 0 ? "" : `d20-side-${cell > 0 ? 0 : 1}`);
  const isTaken = (cell: number) => cell * position > 0 && Math.abs(cell) <= Math.abs(position);
  return (
    <figure class="d20-track">
      <div aria-hidden="true">
        {cells.map((cell) => (
          <span key={cell} class={`${tint(cell)} ${isTaken(cell) ? "taken" : ""}`}>
            {cell === ahead || cell === -behind ? "★" : cells.length < 22 && Math.abs(cell)}
          </span>
        ))}
        <svg
          class={tint(position)}
          viewBox="0 0 24 24"
          aria-hidden="true"
          style={{ left: `${((at + 0.5) / cells.length) * 100}%` }}
        >
          <path d="M11 24V1h2v1h11l-3 5 3 5H13v12z" />
        </svg>
      </div>
      <figcaption>{position_text}</figcaption>
    </figure>
  );
}

function Counter({ person, onClick }: { person: Person; onClick(): void }) {
  return (
    <button
      type="button"
      class={`d20-counter${person.own ? " own" : ""}${person.stands ? "" : " out"}`}
      onClick={onClick}
    >
      <b>{person.name}</b>
      {person.hero && (
        <span class="d20-valour" title={t("d20-valour")}>
          ★{person.valour}
        </span>
      )}
      {person.hp !== null && <Meter share={person.hp / person.full_hp} />}
      <small>
        {[person.hp !== null && `${figure(person.hp)}/${person.full_hp}`, person.condition].filter(Boolean).join(" · ")}
      </small>
    </button>
  );
}
