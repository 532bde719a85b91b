import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Card, Notice, type PlannerProps, Problems, Screen, t, useBack } from "../kit";
import { Approaches } from "./approaches";
import { Advice, CommandRoll } from "./command";
import { Concession } from "./concession";
import { Dispatch } from "./dispatch";
import { SealButton, Tally } from "./dock";
import { HintsButton, NextStep } from "./hints";
import { Instructions } from "./instructions";
import { PlanMap } from "./map";
import { UnitOrders } from "./orders";
import { usePlanning } from "./planning";
import { Roster, Stack } from "./stack";
import { Characters } from "./staff";
import type { Board } from "./types.gen";
import { UnitHead, Values } from "./unit";

type Props = PlannerProps<Board>;
type SheetName = "characters" | "army" | "unit" | "concession";

export function Planner(props: Props) {
  const { board, battle, draft, sandbox } = props;
  const planning = usePlanning(props);
  const { phase, outline, chosen, choose, unit } = planning;
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  const planned = phase === "deploy" || phase === "orders";
  const showsRolls = phase === "orders" && !unit && !sandbox;

  // Nobody should face an empty field: the suggested deployment is there to be changed.
  useLayoutEffect(() => {
    if (phase === "deploy" && draft.trim() === "") props.suggest();
  }, [phase]);

  // Controls go as the choice changes. The keyboard's place then passes to the panel, not back to the page's top.
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    const lost = focused.current && document.activeElement === document.body;
    if (lost)
      ((focused.current?.isConnected ? focused.current : panel.current) as HTMLElement).focus({ preventScroll: true });
  });
  const letGo = () => choose(chosen.cell ? { ...chosen, cell: undefined } : {});
  useBack(unit || chosen.hq ? () => choose({}) : undefined);

  return (
    <Screen
      class="sengoku-planner"
      data-phase={phase}
      aria-busy={!planning.settled}
      onKeyDown={({ key, target }) => key === "Escape" && !(target as Element).closest("dialog") && letGo()}
      onKeyUp={() => {
        focused.current = document.activeElement;
      }}
      onPointerDown={() => {
        focused.current = null;
      }}
      head={<Score board={board}>{planned && <Tally {...props} planning={planning} />}</Score>}
      board={<PlanMap board={board} planning={planning} />}
      hint={<NextStep board={board} planning={planning} sealed={battle.you?.sealed === draft} sandbox={sandbox} />}
      action={planned && <SealButton {...props} planning={planning} />}
      topic={unit && `${unit.id} ${chosen.cell}`}
    >
      <div class="sengoku-panel stack" ref={panel} tabIndex={-1}>
        {board.declarations.accept && !sandbox && (
          <Notice tone="seal">
            <p>{t("sengoku-enemy-concedes")}</p>
            <Button onClick={() => props.submit(board.declarations.accept ?? "")}>{t("sengoku-accept")}</Button>
          </Notice>
        )}
        {board.side !== null && board.camps[board.side]?.conceding && <Notice>{t("sengoku-conceding")}</Notice>}
        {unit && chosen.cell && <Approaches board={board} planning={planning} unit={unit} cell={chosen.cell} />}
        {unit && !chosen.cell && (
          <section class="card stack sengoku-unit" aria-label={t("sengoku-chosen")}>
            <UnitHead board={board} unit={unit} onClose={() => choose({})} />
            <UnitOrders planning={planning} unit={unit} />
            <Values board={board} planning={planning} unit={unit} />
            {planning.focus && (
              <div class="row">
                <Button onClick={() => setSheet("unit")}>{t("sengoku-instructions")}</Button>
                <Button onClick={() => setSheet("characters")}>{t("sengoku-characters")}</Button>
              </div>
            )}
          </section>
        )}
        {board.command && phase === "roll" && <CommandRoll command={board.command} {...props} />}
        {showsRolls && board.command?.must_roll && <Dispatch planning={planning} />}
        {showsRolls && board.command?.must_roll === false && <Advice command={board.command} {...props} />}
        <Problems problems={planning.problems} answering={planning.answering} />
        {planned && outline && <Stack planning={planning} outline={outline} />}
        <Card title={t("sengoku-armies")}>
          <Roster board={board} planning={planning} />
          <div class="row">
            {phase === "deploy" && <Button onClick={() => choose({ hq: !chosen.hq })}>{t("sengoku-move-hq")}</Button>}
            <Button onClick={() => setSheet("characters")}>{t("sengoku-characters")}</Button>
            {planned && <Button onClick={() => setSheet("army")}>{t("sengoku-all-instructions")}</Button>}
            <HintsButton board={board} />
            {board.side !== null && !sandbox && (
              <Button kind="quiet" onClick={() => setSheet("concession")}>
                {t("sengoku-give-up")}
              </Button>
            )}
          </div>
        </Card>
      </div>
      {sheet === "characters" && <Characters board={board} planning={planning} onClose={() => setSheet(null)} />}
      {(sheet === "army" || sheet === "unit") && (
        <Instructions
          board={board}
          planning={planning}
          first={sheet === "unit" ? unit?.id : undefined}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet === "concession" && <Concession {...props} onClose={() => setSheet(null)} />}
    </Screen>
  );
}

function Score({ board, children }: { board: Board; children: ComponentChildren }) {
  const { camps, turn, turns, weather, side } = board;
  const camp = (index: number) => (
    <span class={`sengoku-camp sengoku-side-${index}`}>
      <b title={t("sengoku-score")}>{camps[index]?.score}</b>
      <span>{camps[index]?.name}</span>
      {index === side && <small>({t("you")})</small>}
    </span>
  );
  return (
    <div class="sengoku-score">
      {camp(0)}
      <div class="sengoku-tally" role="status">
        {children}
        <small>{[turn === 0 && t("sengoku-turns", { turns }), weather].filter(Boolean).join(", ")}</small>
      </div>
      {camp(1)}
    </div>
  );
}
