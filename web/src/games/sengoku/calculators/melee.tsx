import { addressState, Button, Card, Choice, Cited, OddsBar, Problems, Toggle, t, useCalculation } from "../../kit";
import type { Combatant, MeleeAnswer, MeleeQuestion } from "../types.gen";
import { Gauge, Headline, Losses, Sum, useMenu } from "./parts";
import { UnitPicker } from "./unit";

const USUAL: MeleeQuestion = {
  attacker: "heavy-cavalry",
  defender: "ashigaru-spears",
  supports: [],
  arc: "front",
  gallop: false,
  terrain: "open",
  across: "",
};
const ARCS = ["front", "envelop", "flank", "rear"];

export function MeleeCalculator() {
  const [fight, change] = addressState(USUAL);
  const supports = fight.supports.map(String);
  const answer = useCalculation<MeleeQuestion, MeleeAnswer>("sengoku", "melee", { ...fight, supports });
  const [{ value: menu, problems }, odds] = [useMenu(), answer.value];
  if (!menu) return <Problems problems={problems} />;
  return (
    <div class="stack sengoku-calculator">
      <Headline answer={answer}>
        {odds && (
          <Gauge
            label={t("sengoku-calc-wins")}
            odds={odds.wins}
            note={t("sengoku-calc-exactly", { exact: odds.wins.fraction })}
          />
        )}
      </Headline>
      <div class="grid">
        <Card title={t("sengoku-calc-attacker")}>
          <UnitPicker menu={menu} side={0} value={fight.attacker} onChange={(attacker) => change({ attacker })} />
        </Card>
        <Card title={t("sengoku-calc-defender")}>
          <UnitPicker menu={menu} side={1} value={fight.defender} onChange={(defender) => change({ defender })} />
        </Card>
        <Card title={t("sengoku-calc-attack")}>
          <Choice
            label={t("sengoku-calc-arc")}
            value={fight.arc}
            options={ARCS.map((value) => ({ value, label: t(`sengoku-calc-arc-${value}`) }))}
            onChange={(arc) => change({ arc })}
          />
          <Toggle label={t("sengoku-calc-gallop")} value={fight.gallop} onChange={(gallop) => change({ gallop })} />
          <Choice
            label={t("sengoku-calc-defender-ground")}
            value={fight.terrain}
            options={menu.terrains}
            onChange={(terrain) => change({ terrain })}
          />
          <Choice
            label={t("sengoku-calc-across")}
            value={fight.across}
            options={[{ value: "", label: t("sengoku-calc-across-nothing") }, ...menu.obstacles]}
            onChange={(across) => change({ across })}
          />
          <Button
            icon="plus"
            disabled={supports.length >= menu.most_supports}
            onClick={() => change({ supports: [...supports, fight.attacker] })}
          >
            {t("sengoku-calc-support-add")}
          </Button>
        </Card>
        {supports.map((support, index) => (
          <Card key={index} title={t("sengoku-calc-support", { number: index + 1 })}>
            <UnitPicker
              menu={menu}
              side={0}
              value={support}
              onChange={(unit) => change({ supports: supports.with(index, unit) })}
            />
            <Button icon="close" onClick={() => change({ supports: supports.toSpliced(index, 1) })}>
              {t("sengoku-calc-support-remove")}
            </Button>
          </Card>
        ))}
      </div>
      {odds?.notes.map((note) => (
        <p key={note} class="faint">
          <Cited text={`${note}.`} />
        </p>
      ))}
      {odds && (
        <div class="grid">
          <Side title={t("sengoku-calc-attacker-odds")} side={odds.attacker} />
          <Side title={t("sengoku-calc-defender-odds")} side={odds.defender} />
          <Card title={t("sengoku-calc-endings")}>
            <div class="stack tight sengoku-endings">
              {odds.endings.map(({ label, odds, won }) => (
                <OddsBar key={label} label={label} odds={odds} tone={won ? "good" : "bad"} />
              ))}
            </div>
          </Card>
        </div>
      )}
    </div>
  );
}

function Side({ title, side }: { title: string; side: Combatant }) {
  return (
    <Card title={title}>
      <Sum title={t("sengoku-calc-advantages")} sum={side.advantages} />
      <Sum title={t("sengoku-calc-hindrances")} sum={side.hindrances} against />
      <Sum title={t("sengoku-calc-blow", { lead: Math.max(0, side.lead) })} lead={side.dice} sum={side.blow} />
      <Sum title={t("sengoku-calc-standing")} lead={side.standing.total} sum={side.standing} />
      <Losses losses={side.losses} />
    </Card>
  );
}
