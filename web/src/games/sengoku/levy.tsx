// Buying units with a budget (§Y4): in the army builder, and before a battle that leaves it to the player (§Y6).

import { useRef } from "preact/hooks";
import { Button, Card, Hint, Picture, type PlannerProps, Problems, Screen, Stepper, t, useEdit, usePlan } from "../kit";
import type { Board, Levy, Plan, Query } from "./types.gen";

export const USUAL_BUDGET = 2000;
export const MOST_BUDGET = 1_000_000;
export const MOST_CHOSEN = 24;

/** The place of a type, and how many units of it to have. */
export type Purchase = [number, number];

export function Offers({ levy, counts, buy }: { levy: Levy; counts: number[]; buy(changes: Purchase[]): void }) {
  const offer = ({ name, about, look, figures, price, most }: Levy["offers"][number], kind: number) => (
    <div key={kind} class="sengoku-offer">
      {/* The server draws a counter from numbers alone, so it is safe as markup. */}
      <svg
        class="sengoku-sample"
        viewBox="-42 -42 84 84"
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: look }}
      />
      <Stepper label={name} value={counts[kind] ?? 0} min={0} max={most} onChange={(count) => buy([[kind, count]])} />
      <p class="faint">
        <b>{t("sengoku-levy-price", { price })}</b> · {t("sengoku-levy-offer", { figures, about })}
      </p>
    </div>
  );
  return (
    <Card>
      <Button onClick={() => buy([...levy.balanced.entries()])}>{t("sengoku-levy-balanced")}</Button>
      {levy.offers.map((one, kind) => (one.most > 0 || one.count > 0) && offer(one, kind))}
      {levy.shields_price > 0 && <p class="faint">{t("sengoku-levy-shields", { price: levy.shields_price })}</p>}
    </Card>
  );
}

export function Spent({ levy: { spent, budget } }: { levy: Levy }) {
  return <b class={spent > budget ? "sengoku-faults" : ""}>{t("sengoku-levy-spent", { spent, budget })}</b>;
}

export function ArmyChoice({ board, battle, deciding, draft, send, busy }: PlannerProps<Board>) {
  const plan = usePlan<Query, Plan>(deciding ? {} : null);
  const { edit, waiting } = useEdit<Query, Plan>();
  const levy = plan.value?.levy;
  const counts = levy?.offers.map(({ count }) => count) ?? [];
  // What was tapped shows at once, and stays until the server has read the draft again.
  const tapped = useRef(new Map<number, number>());
  const isSettled = !plan.pending && waiting.length === 0;
  if (isSettled) tapped.current.clear();
  for (const [kind, count] of tapped.current) counts[kind] = count;
  const buy = (changes: Purchase[]) => {
    for (const [kind, count] of changes) tapped.current.set(kind, count);
    edit({ levy: changes });
  };
  const isSound = levy && levy.problems.length === 0 && counts.some((count) => count > 0);
  const action =
    battle.you?.sealed === draft ? (
      <span class="stamp">{t("sealed")}</span>
    ) : (
      <Button kind="primary" disabled={busy || !isSound} onClick={send}>
        {t("sengoku-levy-send")}
      </Button>
    );
  return (
    <Screen
      favours={levy ? "panel" : "board"}
      board={<Picture svg={board.terrain.svg} />}
      hint={
        <Hint>
          <p>{t(deciding ? "sengoku-levy-hint" : "sengoku-levy-waiting")}</p>
        </Hint>
      }
      status={levy && <Spent levy={levy} />}
      action={levy && action}
    >
      <div class="stack">
        {levy && <Offers levy={levy} counts={counts} buy={buy} />}
        <Problems problems={[...plan.problems, ...(levy?.problems ?? [])]} />
      </div>
    </Screen>
  );
}
