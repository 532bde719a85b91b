import { useState } from "preact/hooks";
import { Button, Card, Chip, Notice, type PlannerProps, Stepper, t, useEdit, usePlan } from "../kit";
import { Field } from "./field";
import { Asking } from "./questions";
import { RefereeTools } from "./referee";
import { Strategies } from "./strategies";
import type { Board, Plan, Promotion, Query } from "./types.gen";

export function Planner({ board, battle, deciding, draft, problems, submit, busy, sandbox }: PlannerProps<Board>) {
  const { value: plan, pending } = usePlan<Query, Plan>(deciding ? {} : null);
  const edit = useEdit<Query, Plan>(({ text }) => text);
  const [edits, setEdits] = useState(0);
  const change = async (query: Query) => {
    setEdits((count) => count + 1);
    await edit(query);
    setEdits((count) => count - 1);
  };
  // Until the server has read the draft, lines that it wrote itself already show what is chosen.
  const lines = pending || !plan ? draft.split("\n") : plan.lines;
  const picking = { lines, put: (put: string) => void change({ put }) };
  const isSealed = battle.you?.sealed === draft;
  return (
    <>
      {board.briefing && board.phase === "orders" && <p class="d20-briefing">{board.briefing}</p>}
      <Field standing={board.standing} />
      {!deciding && <Notice>{t(`d20-phase-${board.phase}`)}</Notice>}
      {deciding &&
        board.questions.map((question) => (
          <Asking key={`${question.kind} ${question.hero}`} question={question} board={board} {...picking} />
        ))}
      {deciding && board.cards && <Strategies cards={board.cards} {...picking} />}
      {plan?.promotion && <Promoting promotion={plan.promotion} lines={lines} change={change} />}
      {board.may_intervene && <RefereeTools board={board} submit={submit} busy={busy} />}
      {deciding && draft.trim() !== "" && (
        <div class="d20-seal">
          <span>{problems[0]?.message ?? lines.join(" · ")}</span>
          <Button kind="primary" disabled={busy || edits > 0 || isSealed} onClick={() => submit(draft)}>
            {t(isSealed ? "sealed" : sandbox ? "sandbox-done" : "d20-confirm")}
          </Button>
        </div>
      )}
    </>
  );
}

function Promoting({
  promotion,
  lines,
  change,
}: {
  promotion: Promotion;
  lines: string[];
  change(query: Query): void;
}) {
  const { allowance, spent, units, nobody } = promotion;
  return (
    <Card title={t("d20-promotion")}>
      <p>{t("d20-allowance", { spent, allowance })}</p>
      {units.map(({ unit, name, men, most }) => (
        <div key={unit} class="row pickers">
          <Stepper label={name} min={0} max={most} value={men} onChange={(men) => change({ promote: [unit, men] })} />
          <Button disabled={men === most} onClick={() => change({ promote: [unit, most] })}>
            {t("d20-most", { most })}
          </Button>
        </div>
      ))}
      <div class="row">
        <Chip pressed={lines.includes(nobody)} onClick={() => change({ put: nobody })}>
          {t("d20-nobody")}
        </Chip>
      </div>
    </Card>
  );
}
