// The two decisions that end in a Leader's Battle check: the muster and the closing check.

import { Bars, Card, Chip, Cited, Notice, t } from "../kit";
import { FoldedRoster, Roster } from "./cards";
import { Field } from "./field";
import type { Controls } from "./planner";
import type { BattleOdds, ClosingPlan, LeaderCheck, MusterPlan } from "./types.gen";
import { nearSide, numberOf } from "./units";

export function Muster({ board, plan, edit, screen }: Controls<MusterPlan>) {
  const own = board.armies.find(({ side }) => side === board.you);
  if (!own) return null;
  const count = { picked: plan.picked.length, of: own.pick };
  const roster = (
    <div class="stack tight ring-muster">
      <Roster army={own} picked={plan.picked} onPick={(unit) => edit({ kind: "pick", unit })} />
      {board.armies.map((army) => army !== own && <FoldedRoster key={army.side} army={army} enemy />)}
    </div>
  );
  const panel = (
    <>
      <Card title={t("ring-opening")}>
        <Spending board={board} edit={edit} check={plan.check} />
        <div class="row ring-advantages">
          {plan.advantages.length === 0 && t("ring-no-advantages")}
          {plan.advantages.map(({ name, bearers, certain }) => (
            <Chip key={name} tone={certain ? "good" : "plain"}>
              {t(certain ? "ring-advantage" : "ring-advantage-maybe", {
                name,
                bearers: bearers.map(numberOf).join(", "),
              })}
            </Chip>
          ))}
        </div>
        <p class="faint">
          <Cited text={t("ring-opening-about", board.numbers)} />
        </p>
      </Card>
      {board.story && <p class="ring-story">{board.story}</p>}
      {board.features && <p class="faint">{t("ring-features", { features: board.features })}</p>}
    </>
  );
  const status = <b class={count.picked > count.of ? "ring-over" : undefined}>{t("ring-picked", count)}</b>;
  const hint = count.picked === count.of ? t("ring-mustered") : undefined;
  return screen({ board: roster, panel, status, hint });
}

export function Closing({ board, plan, edit, screen }: Controls<ClosingPlan>) {
  const panel = (
    <Card title={t("ring-closing")}>
      <p class="faint">
        <Cited text={t("ring-closing-about")} />
      </p>
      <Spending board={board} edit={edit} check={plan.check} />
      <div class="grid">
        <Bars title={t("ring-degrees-own")} bars={likely(chosen(plan.check))} />
        <Bars title={t("ring-degrees-enemy")} bars={likely(plan.enemy)} />
      </div>
    </Card>
  );
  return screen({ board: <Field board={board} />, panel });
}

function chosen(check: LeaderCheck): BattleOdds {
  return (check.hope && check.spending) || check.saving;
}

/** The long tail would be a column of empty bars. */
function likely(odds: BattleOdds) {
  return odds.degrees.filter(({ odds }) => odds.share >= 0.005);
}

function Spending({ board, edit, check }: Pick<Controls<unknown>, "board" | "edit"> & { check: LeaderCheck }) {
  const side = nearSide(board);
  const left = board.hosts.find((host) => host.side === side)?.hope ?? 0;
  const option = (hope: boolean, odds: BattleOdds) => (
    <button
      type="button"
      class="ring-option"
      aria-pressed={check.hope === hope}
      onClick={() => edit({ kind: "leader", hope })}
    >
      <b>{t(hope ? "ring-spend" : "ring-save", { side })}</b>
      <strong>{odds.success.percent}</strong>
      <small>{t("ring-mean-degree", { degree: odds.mean_degree })}</small>
    </button>
  );
  return (
    <>
      <div class="ring-options">
        {option(false, check.saving)}
        {check.spending && option(true, check.spending)}
      </div>
      <p class="faint">
        <Cited text={chosen(check).working} />
      </p>
      {check.hope && left === 1 && board.phase === "muster" && (
        <Notice tone="bad">
          <Cited text={t("ring-last-hope")} />
        </Notice>
      )}
    </>
  );
}
