// The two decisions that end in a Leader's Battle check: the muster and the closing check.

import { Bars, Card, Chip, Cited, Notice, OddsBar, t } from "../kit";
import { FoldedRoster, Roster } from "./cards";
import { Field } from "./field";
import type { Controls } from "./planner";
import type { BattleOdds, ClosingPlan, LeaderCheck, MusterPlan } from "./types.gen";
import { nearSide, numberOf } from "./units";

export function Muster({ board, plan, edit, dock }: Controls<MusterPlan>) {
  const own = board.armies.find(({ side }) => side === board.you);
  if (!own) return null;
  const count = { picked: plan.picked.length, of: own.pick };
  return (
    <>
      {board.story && <p class="ring-story">{board.story}</p>}
      {board.features && <p class="faint">{t("ring-features", { features: board.features })}</p>}
      {board.armies.map((army) => army !== own && <FoldedRoster key={army.side} army={army} enemy />)}
      <Roster army={own} picked={plan.picked} onPick={(unit) => edit({ kind: "pick", unit })} />
      <Card title={t("ring-opening")}>
        <p class="faint">
          <Cited text={t("ring-opening-about", board.numbers)} />
        </p>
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
        <Spending board={board} edit={edit} check={plan.check} />
      </Card>
      {dock(
        <div class="ring-tally">
          <b role="status" class={count.picked > count.of ? "over" : undefined}>
            {t("ring-picked", count)}
          </b>
          <OddsBar label={t("ring-check")} odds={chosen(plan.check).success} tone="good" />
        </div>,
      )}
    </>
  );
}

export function Closing({ board, plan, edit, dock }: Controls<ClosingPlan>) {
  return (
    <>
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
      <Field board={board} />
      {dock(null)}
    </>
  );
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
