import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Cited, Hint, type PlannerProps, Problems, Screen, t, useEdit, usePlan } from "../kit";
import { FoldedRoster } from "./cards";
import { Field } from "./field";
import { Closing, Muster } from "./leader";
import { Orders } from "./orders";
import { Stances } from "./stances";
import type { Board, Edit, Plan, Query } from "./types.gen";

interface Parts {
  board: ComponentChildren;
  panel: ComponentChildren;
  /** In place of the task. */
  hint?: string;
  status?: ComponentChildren;
}

/** What the controls of each phase are given. */
export interface Controls<Sketch> {
  board: Board;
  plan: Sketch;
  edit(edit: Edit): Promise<unknown>;
  /** Lays a phase's parts out, with the button that seals. */
  screen(parts: Parts): ComponentChildren;
}

export function Planner({ board, battle, deciding, draft, setDraft, send, busy, sandbox }: PlannerProps<Board>) {
  const [focus, setFocus] = useState<number | null>(null);
  const { value, pending, problems } = usePlan<Query, Plan>(deciding ? { focus } : null);
  // A text that is refused whole leaves the controls as they were, and the text box with them.
  const latest = useRef(value);
  latest.current = deciding ? (value ?? latest.current) : undefined;
  const plan = latest.current;
  const { edit: rewrite, waiting } = useEdit<Query, Plan>();
  // The button that sealed the last decision is gone, so the keyboard starts again from the new task.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [!plan]);
  if (!plan) return deciding && pending ? <Problems problems={problems} /> : <Watching board={board} />;

  const edit = (edit: Edit) => rewrite({ edit });
  const sealed = battle.you?.sealed === draft && waiting.length === 0;
  const { sketch, faults } = plan;
  const isChanging = pending || waiting.length > 0;
  // A blank draft stands for the defaults that are on show, so it is written out first.
  const writeOut = () => (isChanging ? edit({ kind: "keep" }) : setDraft(plan.text));
  const seal = () => {
    if (draft.trim() === "") void writeOut();
    send();
  };
  // While units are still being picked, too few is no fault.
  const picking = sketch.kind === "muster" && !plan.garbled;
  const fault = picking ? undefined : faults[0]?.message;
  const trouble = fault && plan.garbled ? `${fault}. ${t("ring-garbled")}` : fault;
  const screen = (parts: Parts) => (
    <Screen
      class="ring-planner"
      data-phase={board.phase}
      aria-busy={isChanging}
      favours={sketch.kind === "closing" ? "panel" : "board"}
      board={parts.board}
      hint={
        <Hint tone={trouble ? "bad" : "plain"}>
          <h2 ref={heading} tabIndex={-1} aria-live="polite">
            <Cited text={trouble ?? (sealed ? t("sealed-may-change") : (parts.hint ?? board.task))} />
          </h2>
        </Hint>
      }
      status={parts.status}
      action={
        sealed ? (
          <span class="stamp">{t("sealed")}</span>
        ) : (
          <Button kind="primary" disabled={busy || (faults.length > 0 && !isChanging)} onClick={seal}>
            {t(sandbox ? "sandbox-done" : `ring-seal-${board.phase}`)}
          </Button>
        )
      }
    >
      {parts.panel}
    </Screen>
  );
  const controls = { board, edit, screen };
  switch (sketch.kind) {
    case "muster":
      return <Muster {...controls} plan={sketch.plan} />;
    case "stances":
      return <Stances {...controls} plan={sketch.plan} />;
    case "orders":
      return <Orders {...controls} plan={sketch.plan} focus={focus} setFocus={setFocus} />;
    case "closing":
      return <Closing {...controls} plan={sketch.plan} />;
  }
}

export function Watching({ board, children }: { board: Board; children?: ComponentChildren }) {
  const rosters = (
    <div class="stack ring-muster">
      {board.armies.map((army) => (
        <FoldedRoster key={army.side} army={army} open />
      ))}
    </div>
  );
  return (
    <Screen favours="board" board={board.phase === "muster" ? rosters : <Field board={board} />}>
      {children}
    </Screen>
  );
}
