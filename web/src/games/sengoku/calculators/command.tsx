import { addressState, Bars, Card, Problems, Stepper, t, useCalculation } from "../../kit";
import type { CommandAnswer, CommandQuestion } from "../types.gen";
import { Headline, Sum, useMenu } from "./parts";

const USUAL: CommandQuestion = { war: 4, calm: 2, passion: 2 };
const VALUES = ["war", "calm", "passion"] as const;
const DIFFICULTIES = ["low", "high"] as const;

export function CommandCalculator() {
  const [commander, change] = addressState(USUAL);
  const answer = useCalculation<CommandQuestion, CommandAnswer>("sengoku", "command", commander);
  const [{ value: menu, problems }, odds] = [useMenu(), answer.value];
  if (!menu) return <Problems problems={problems} />;
  const better = DIFFICULTIES.find((difficulty) => odds?.[difficulty].better) ?? "neither";
  return (
    <div class="stack sengoku-calculator">
      <Headline answer={answer}>
        {odds && (
          <p>
            <b>{t("sengoku-calc-better", { better })}</b>{" "}
            {t("sengoku-calc-means", { low: odds.low.mean, high: odds.high.mean })}
          </p>
        )}
      </Headline>
      <div class="grid">
        <Card title={t("sengoku-calc-commander")}>
          <div class="sengoku-steppers">
            {VALUES.map((name) => (
              <Stepper
                key={name}
                label={t(`sengoku-calc-${name}`)}
                min={0}
                max={menu.most_value}
                value={commander[name]}
                onChange={(value) => change({ [name]: value })}
              />
            ))}
          </div>
        </Card>
        {odds &&
          DIFFICULTIES.map((difficulty) => {
            const { dice, target, bonus, extra, orders, mean } = odds[difficulty];
            return (
              <Card key={difficulty} title={t(`sengoku-calc-${difficulty}`)}>
                <Sum title={t("sengoku-calc-roll")} lead={t("sengoku-calc-need", { dice, target })} sum={bonus} />
                <Sum title={t("sengoku-calc-extra")} sum={extra} />
                <Bars title={t("sengoku-calc-orders", { mean })} bars={orders} />
              </Card>
            );
          })}
      </div>
    </div>
  );
}
