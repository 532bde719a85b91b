import { addressState, Bars, Card, OddsBar, Problems, Stepper, Toggle, t, useCalculation } from "../kit";
import type { CheckOdds, CheckQuestion } from "./types.gen";

const USUAL: CheckQuestion = { dice: 3, tn: 14, favoured: false, ill_favoured: false, weary: false, miserable: false };
const CONDITIONS = ["favoured", "ill_favoured", "weary", "miserable"] as const;

export function CheckCalculator() {
  const [check, change] = addressState(USUAL);
  const { value: odds, problems } = useCalculation<CheckQuestion, CheckOdds>("ring", "check", check);
  return (
    <div class="grid">
      <Card>
        <div class="row pickers">
          <Stepper label={t("ring-dice")} min={0} max={20} value={check.dice} onChange={(dice) => change({ dice })} />
          <Stepper label={t("ring-tn")} min={0} max={99} value={check.tn} onChange={(tn) => change({ tn })} />
        </div>
        <div>
          {CONDITIONS.map((name) => (
            <Toggle
              key={name}
              label={t(`ring-${name}`)}
              value={check[name]}
              onChange={(on) => change({ [name]: on })}
            />
          ))}
        </div>
      </Card>
      <Card>
        <Problems problems={problems} />
        {odds && <OddsBar label={t("ring-success")} odds={odds.success} tone="good" />}
        {odds && <Bars title={t("ring-success-icons")} bars={odds.icons} />}
      </Card>
    </div>
  );
}
