import type { ComponentChildren } from "preact";
import { Chip, Sheet, t } from "../kit";
import { Badge, Glyph } from "./glyph";
import type { ArmyCard, Board, HostState, UnitCard } from "./types.gen";
import { cardOf, nameOf } from "./units";

const STATS = ["endurance", "weary_at", "might", "tn", "parry", "armour", "tasks"] as const;

export function Stats({ unit }: { unit: UnitCard }) {
  return (
    <>
      <dl class="ring-stats">
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{t(`ring-stat-${stat}`)}</dt>
            <dd>{stat === "armour" || stat === "tasks" ? t("ring-d", { dice: unit[stat] }) : unit[stat]}</dd>
          </div>
        ))}
      </dl>
      {unit.weapons.map(({ ranged, ...weapon }, index) => (
        <p key={index} class="ring-weapon">
          <Glyph name={ranged ? "rearward" : "attack"} />
          <span>
            <b>{weapon.name}</b> {t(ranged ? "ring-weapon-ranged" : "ring-weapon", weapon)}
          </span>
        </p>
      ))}
      {unit.abilities.map(({ text, advantage }) => (
        <p key={text} class={advantage ? "ring-ability advantage" : "ring-ability"}>
          {text}
        </p>
      ))}
    </>
  );
}

interface RosterProps {
  army: ArmyCard;
  picked?: number[];
  onPick?(unit: number): void;
}

export function Roster({ army, picked, onPick }: RosterProps) {
  const card = (unit: UnitCard) => {
    const chosen = picked?.includes(unit.id) ?? false;
    const title = (
      <>
        <Badge unit={unit} />
        <span>
          <b>{unit.name}</b> <small>{unit.kinds_text}</small>
        </span>
      </>
    );
    return (
      <li key={unit.id} class={`ring-card ring-${army.side}${chosen ? " picked" : ""}`}>
        {onPick ? (
          <button type="button" class="ring-card-head" aria-pressed={chosen} onClick={() => onPick(unit.id)}>
            {title}
            <span class="ring-tick" aria-hidden="true">
              {chosen ? "✓" : "+"}
            </span>
          </button>
        ) : (
          <div class="ring-card-head">{title}</div>
        )}
        <Stats unit={unit} />
      </li>
    );
  };
  const { leader, battle, tn, hope, side } = army;
  return (
    <div class="stack tight">
      <p class="faint">{t("ring-leader", { leader, battle, tn, hope, side })}</p>
      {army.abilities.map(({ text }) => (
        <p key={text} class="ring-ability">
          {text}
        </p>
      ))}
      <ul class="ring-roster">{army.units.map(card)}</ul>
    </div>
  );
}

/** A roster that is out of the way until it is wanted. */
export function FoldedRoster({ army, open, enemy }: { army: ArmyCard; open?: boolean; enemy?: boolean }) {
  return (
    <details class="ring-fold" open={open}>
      <summary>
        {t(enemy ? "ring-roster-enemy" : "ring-roster-of", { army: army.name, pick: army.pick, of: army.units.length })}
      </summary>
      <Roster army={army} />
    </details>
  );
}

export function UnitSheet({ board, id, onClose }: { board: Board; id: number; onClose(): void }) {
  const [unit, troop] = [cardOf(board, id), board.troops.find((troop) => troop.id === id)];
  if (!unit || !troop) return null;
  return (
    <Sheet title={nameOf(board, id)} onClose={onClose}>
      <p>{t("ring-health", { left: troop.endurance, of: unit.endurance, wounds: troop.wounds, might: unit.might })}</p>
      <div class="row">
        {[unit.kinds_text, troop.fate, ...troop.conditions].map((word) => word && <Chip key={word}>{word}</Chip>)}
      </div>
      {troop.engaged.length > 0 && (
        <p>{t("ring-engaged", { foes: troop.engaged.map((foe) => nameOf(board, foe)).join(", ") })}</p>
      )}
      <Stats unit={unit} />
    </Sheet>
  );
}

/** What an army has left to spend. */
export function Purse(props: Pick<HostState, "side" | "hope" | "pool"> & { children?: ComponentChildren }) {
  return (
    <span class="ring-purse">
      <span>
        <i aria-hidden="true">✦</i> {t("ring-hope", { side: props.side })} <b>{props.hope}</b>
      </span>
      <span>
        {t("ring-pool")} <b>{t("ring-d", { dice: props.pool })}</b>
      </span>
      {props.children}
    </span>
  );
}
