// What is chosen on the map, and what a touch on a cell does. Whatever it may do was offered by the server.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type PlannerProps, useEdit, usePlan } from "../kit";
import type { Board, Edit, Plan, Query, Sequel } from "./types.gen";

type Gesture = "tap" | "grab" | "drop";

interface Chosen {
  unit?: number;
  hq?: boolean;
  /** The cell that the unit may be sent to or against, and which of the ways to do so is being looked at. */
  cell?: string;
  approach?: number;
  sequel?: Sequel;
}

export type Planning = ReturnType<typeof usePlanning>;

function phaseOf({ board, deciding }: PlannerProps<Board>) {
  if (!deciding || board.side === null) return "watch";
  return board.turn === 0 ? "deploy" : board.command?.must_roll ? "roll" : "orders";
}

export function usePlanning(props: PlannerProps<Board>) {
  const { board, draft, setDraft } = props;
  const phase = phaseOf(props);
  const [chosen, choose] = useState<Chosen>({});
  const isOwn = (id?: number) => board.units.some((unit) => unit.id === id && unit.side === board.side);
  const query = { unit: isOwn(chosen.unit) ? chosen.unit : undefined, cell: chosen.cell, sequel: chosen.sequel };
  const plan = usePlan<Query, Plan>(phase === "deploy" || phase === "orders" ? query : null);
  const outline = plan.value?.outline ?? undefined;
  const units = board.units.map((unit) => outline?.units.find(({ id }) => id === unit.id) ?? unit);
  const focus = outline?.focus && outline.focus.unit === chosen.unit ? outline.focus : undefined;
  const approaches = focus && focus.cell === chosen.cell ? focus.approaches : undefined;
  const approach = approaches?.[chosen.approach ?? 0] ?? approaches?.[0];

  const [editing, setEditing] = useState(0);
  const [history, setHistory] = useState<string[]>([]);
  const latest = useRef(draft);
  latest.current = draft;
  const remember = (text: string) => setHistory((texts) => (texts.at(-1) === text ? texts : [...texts, text]));
  const send = useEdit<Query, Plan>(({ text }) => {
    if (text !== latest.current) remember(latest.current);
    return text;
  });
  const edit = async (edit: Edit) => {
    setEditing((count) => count + 1);
    // An order that is taken back leaves no route to go on from.
    const ends = edit.kind === "cancel" || edit.kind === "remove";
    choose(({ unit, hq, sequel }) => ({ unit, hq, sequel: ends ? undefined : sequel }));
    await send({ edit });
    setEditing((count) => count - 1);
  };
  const undo = () => {
    setDraft(history.at(-1) ?? draft);
    setHistory(history.slice(0, -1));
  };
  const confirm = () => {
    if (approach) void edit(approach.edit);
  };

  const deploy = (cell: string, gesture: Gesture, there?: number) => {
    const [home, isHq] = [board.squares.some(({ name, home }) => home && name === cell), cell === outline?.hq];
    const moves = home && (gesture === "drop" || (gesture === "tap" && there === undefined));
    if (chosen.hq && home && gesture !== "grab") {
      choose({});
      if (!isHq) void edit({ kind: "hq", cell });
    } else if (moves && query.unit !== undefined) void edit({ kind: "place", unit: query.unit, cell });
    else if (gesture === "drop") return;
    else if (there !== undefined && (there !== chosen.unit || gesture === "grab")) choose({ unit: there });
    else choose({ hq: isHq });
  };

  const order = (cell: string, gesture: Gesture, there?: number) => {
    const to = focus?.reach.find((to) => to.cell === cell && !to.through);
    const swap = focus?.switches.find(({ id, unit, on }) => id === "swap" && unit === there && !on)?.edit;
    const left = board.units.find((unit) => unit.cell === cell)?.id;
    if (gesture === "grab") choose(there === chosen.unit ? { unit: there, sequel: chosen.sequel } : { unit: there });
    else if (gesture === "drop" && isOwn(there)) void (swap && edit(swap));
    else if (!focus || focus.unpaid || isOwn(there)) look(there ?? left);
    else if (cell === chosen.cell) confirm();
    else if (to) void edit(to.edit);
    else if (there === undefined && left !== undefined) look(left);
    else choose({ ...chosen, cell, approach: 0 });
  };

  const look = (unit?: number) => choose(unit === chosen.unit ? {} : { unit });

  // A quick hand runs ahead of the server, so each touch waits for the answer to the last.
  const [touches, setTouches] = useState<[string, Gesture][]>([]);
  const settled = editing === 0 && !plan.pending;
  useLayoutEffect(() => {
    if (!settled || !touches[0]) return;
    const [cell, gesture] = touches[0];
    const there = units.find((unit) => unit.cell === cell)?.id;
    setTouches((waiting) => waiting.slice(1));
    if (phase === "deploy") deploy(cell, gesture, there);
    else if (phase === "orders") order(cell, gesture, there);
    else look(there);
  }, [touches, settled]);

  return {
    phase,
    outline,
    problems: plan.failure?.offline ? [] : plan.problems,
    /** The outline is that of the draft as it is, and nothing is about to change it. */
    settled: settled && touches.length === 0,
    units,
    unit: units.find(({ id }) => id === chosen.unit),
    chosen,
    choose,
    focus,
    approaches,
    approach,
    confirm,
    edit,
    undo: history.length > 0 ? undo : undefined,
    touch: (cell: string, gesture: Gesture) => setTouches((waiting) => [...waiting, [cell, gesture]]),
  };
}
