import { addressState, Card, Choice, Problems, Select, Toggle, t, useCalculation } from "../../kit";
import type { ShotAnswer, ShotQuestion } from "../types.gen";
import { Gauge, Headline, Losses, Sum, useMenu } from "./parts";
import { UnitPicker } from "./unit";

const USUAL: ShotQuestion = {
  shooter: "samurai-bows",
  target: "ashigaru-spears",
  distance: 1,
  massed: false,
  defensive: false,
  from_hill: false,
  terrain: "open",
  weather: "clear",
};
const CONDITIONS = ["massed", "defensive", "from_hill"] as const;

export function ShotCalculator() {
  const [shot, change] = addressState(USUAL);
  const answer = useCalculation<ShotQuestion, ShotAnswer>("sengoku", "shot", shot);
  const [{ value: menu, problems }, odds] = [useMenu(), answer.value];
  if (!menu) return <Problems problems={problems} />;
  const bows = menu.types.filter(({ shoots }) => shoots);
  return (
    <div class="stack sengoku-calculator">
      <Headline answer={answer}>
        {odds && (
          <Gauge
            label={t("sengoku-calc-hits")}
            odds={odds.hits}
            note={t("sengoku-calc-mean", { mean: odds.losses.mean })}
          />
        )}
      </Headline>
      <div class="grid">
        <Card title={t("sengoku-calc-shooter")}>
          <UnitPicker
            menu={menu}
            types={bows}
            side={0}
            value={shot.shooter}
            onChange={(shooter) => change({ shooter })}
          />
        </Card>
        <Card title={t("sengoku-calc-target")}>
          <UnitPicker menu={menu} side={1} value={shot.target} onChange={(target) => change({ target })} />
        </Card>
        <Card title={t("sengoku-calc-shot")}>
          <Choice
            label={t("sengoku-calc-distance")}
            value={shot.distance}
            options={[1, 2].map((value) => ({ value, label: t("sengoku-calc-cells", { cells: value }) }))}
            onChange={(distance) => change({ distance })}
          />
          <div>
            {CONDITIONS.map((name) => (
              <Toggle
                key={name}
                label={t(`sengoku-calc-${name}`)}
                value={shot[name]}
                onChange={(on) => change({ [name]: on })}
              />
            ))}
          </div>
          <Choice
            label={t("sengoku-calc-target-ground")}
            value={shot.terrain}
            options={menu.terrains}
            onChange={(terrain) => change({ terrain })}
          />
          <Select
            label={t("sengoku-calc-weather")}
            value={shot.weather}
            options={menu.weathers}
            onChange={(weather) => change({ weather })}
          />
        </Card>
      </div>
      {odds && (
        <div class="grid">
          <Card title={t("sengoku-calc-modifiers")}>
            <Sum title={t("sengoku-calc-efficiency")} lead={odds.efficiency.total} sum={odds.efficiency} />
            <Sum title={t("sengoku-calc-blow", { lead: 0 })} lead={odds.dice} sum={odds.blow} />
          </Card>
          <Card title={t("sengoku-calc-target-odds")}>
            <Losses losses={odds.losses} />
          </Card>
        </div>
      )}
    </div>
  );
}
