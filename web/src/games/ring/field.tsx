import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Chip, t } from "../kit";
import { Purse, UnitSheet } from "./cards";
import { Badge, Glyph } from "./glyph";
import { type Line, Lines } from "./lines";
import type { ArmyCard, Board, TroopState, UnitCard } from "./types.gen";
import { nearSide, numberOf, STANCES } from "./units";

/** Up to this many units each keep a column of their own on a wide field, so that no line runs under a friend. */
const MOST_FILES = 6;

interface Props {
  board: Board;
  selected?: number | null;
  targets?: number[];
  aims?: Omit<Line, "kind">[];
  /** What a counter shows at its foot. */
  note?(unit: number): ComponentChildren;
  /** Tells whether it had a use for the press. If not, the unit's card opens. */
  onPress?(unit: UnitCard): boolean;
  /** Lets the viewer's own counters be dragged, or moved by the arrow keys. */
  onMove?(unit: number, stance: string): void;
}

/** Both armies, face to face, each in its four stances. */
export function Field(props: Props) {
  const { board, aims = [] } = props;
  const [opened, setOpened] = useState<number | null>(null);
  const press = (unit: UnitCard) => props.onPress?.(unit) || setOpened(unit.id);
  const present = new Map(board.troops.map((troop) => [troop.id, troop]));
  const lines: Line[] = [
    ...board.troops.flatMap(({ id, engaged }) =>
      engaged
        .filter((foe) => id < foe && present.get(foe)?.engaged.includes(id))
        .map((to) => ({ from: id, to, kind: "engaged" as const })),
    ),
    ...aims.map((aim) => ({ ...aim, kind: "aim" as const })),
  ];
  const host = (near: boolean) =>
    board.armies
      .filter((army) => (army.side === nearSide(board)) === near)
      .map((army) => <Host key={army.side} {...props} army={army} near={near} press={press} />);
  return (
    <>
      <div class="ring-field">
        {host(false)}
        <div class="ring-front">{board.features}</div>
        {host(true)}
        <Lines lines={lines} />
      </div>
      {opened !== null && <UnitSheet board={board} id={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

type HostProps = Props & { army: ArmyCard; near: boolean; press(unit: UnitCard): void };

function Host(props: HostProps) {
  const { board, army, near } = props;
  const onMove = near ? props.onMove : undefined;
  const host = board.hosts.find(({ side }) => side === army.side);
  const units = army.units.flatMap((unit) =>
    board.troops.filter(({ id }) => id === unit.id).map((troop) => ({ unit, troop })),
  );
  const fighting = units.filter(({ troop }) => troop.presence === "fighting");
  const gone = units.filter(({ troop }) => troop.presence === "out" || troop.presence === "fled");
  const drop = (stance: string) => (event: DragEvent) => {
    event.preventDefault();
    onMove?.(Number(event.dataTransfer?.getData("text/plain")), stance);
  };
  // A unit that the referee has brought on has no stance yet, though its friends may.
  const placed = fighting.some(({ troop }) => troop.stance);
  const waiting = !placed || fighting.some(({ troop }) => !troop.stance);
  const lanes = [...(placed ? STANCES : []), ...(waiting ? [null] : [])].map((stance) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: dragging is a short cut for the stance buttons
    <div
      key={stance}
      class="ring-lane"
      data-stance={stance}
      onDragOver={onMove && ((event) => event.preventDefault())}
      onDrop={onMove && stance ? drop(stance) : undefined}
    >
      {stance && (
        <span class="ring-lane-name">
          <Glyph name={stance} /> <span>{t(`ring-stance-${stance}`)}</span>
        </span>
      )}
      <div
        class={fighting.length <= MOST_FILES ? "ring-rank filed" : "ring-rank"}
        style={{ "--files": fighting.length }}
      >
        {fighting
          .filter(({ troop }) => troop.stance === stance)
          .map((one) => (
            <Counter key={one.unit.id} {...props} {...one} file={fighting.indexOf(one) + 1} onMove={onMove} />
          ))}
      </div>
    </div>
  ));
  const banner = (
    <div key="banner" class="ring-banner">
      <b>{army.name}</b>
      {host && (
        <Purse {...host}>
          {host.miserable && <Chip tone="bad">{t("ring-miserable")}</Chip>}
          {host.rallied && <Chip tone="good">{t("ring-rallied")}</Chip>}
        </Purse>
      )}
      {gone.length > 0 && (
        <ul class="ring-gone">
          {gone.map(({ unit, troop }) => (
            <li key={unit.id}>
              <s>
                {numberOf(unit.id)} <span>{unit.name}</span>
              </s>{" "}
              {troop.fate}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
  const rows = [...lanes, banner];
  return (
    <section class={`ring-host ring-${army.side} ${near ? "near" : "far"}`} aria-label={army.name}>
      {near ? rows : rows.reverse()}
    </section>
  );
}

function Counter({
  unit,
  troop,
  file,
  onMove,
  ...field
}: HostProps & { unit: UnitCard; troop: TroopState; file: number }) {
  const share = (endurance: number) => `${(100 * endurance) / unit.endurance}%`;
  const step = (event: KeyboardEvent) => {
    const by = event.key === "ArrowUp" ? -1 : event.key === "ArrowDown" ? 1 : 0;
    if (!by) return;
    event.preventDefault();
    const stance = STANCES[STANCES.indexOf(troop.stance ?? "") + by];
    if (stance) onMove?.(unit.id, stance);
  };
  const note = field.note?.(unit.id);
  const health = { left: troop.endurance, of: unit.endurance, wounds: troop.wounds, might: unit.might };
  return (
    <button
      type="button"
      class={`ring-counter${troop.weary ? " weary" : ""}${field.targets?.includes(unit.id) ? " target" : ""}`}
      style={{ gridColumn: file }}
      data-unit={unit.id}
      aria-current={field.selected === unit.id || undefined}
      draggable={!!onMove}
      onDragStart={(event) => event.dataTransfer?.setData("text/plain", String(unit.id))}
      onKeyDown={onMove && step}
      onClick={() => field.press(unit)}
    >
      <span class="ring-counter-top">
        <Badge unit={unit} />
        {troop.engaged.length > 0 && (
          <span class="ring-foes" aria-hidden="true">
            <Glyph name="engaged" />
            {troop.engaged.join("·")}
          </span>
        )}
      </span>
      <span class="ring-name">{unit.name}</span>
      <span class="ring-health" aria-hidden="true">
        <b>{troop.endurance}</b>
        <span class="ring-bar">
          <span style={{ width: share(troop.endurance) }} />
          <i style={{ left: share(unit.weary_at) }} />
        </span>
        {Array.from({ length: unit.might }, (_, index) => (
          <span key={index} class={index < troop.wounds ? "ring-wound taken" : "ring-wound"} />
        ))}
      </span>
      <span class="visually-hidden">
        {troop.stance && `${t(`ring-stance-${troop.stance}`)}. `}
        {t("ring-health", health)}{" "}
        {troop.engaged.length > 0 && t("ring-engaged", { foes: troop.engaged.map(numberOf).join(", ") })}
      </span>
      {troop.conditions.length > 0 && <span class="ring-conditions">{troop.conditions.join(", ")}</span>}
      {note && <span class="ring-note">{note}</span>}
    </button>
  );
}
