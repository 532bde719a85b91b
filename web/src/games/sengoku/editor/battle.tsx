import { type Editing, Faults, FlagField, NameField, NumberField, nameAt, SelectField } from "../../../editor/kit";
import { Card, Problems, t } from "../../kit";
import { useMenu } from "../calculators/parts";
import { SEATS, useSurvey } from "./survey";

export function BattleSection({ document }: Editing) {
  const { value: survey, problems } = useSurvey(document);
  const menu = useMenu();
  if (!survey || !menu.value) return <Problems problems={survey ? menu.problems : problems} />;
  const sides = SEATS.map((value, side) => {
    const [usual, own] = [survey.camps[side]?.name ?? value, nameAt(document, [value, "name"])];
    return { value, label: own ? `${own} (${usual})` : usual };
  });
  return (
    <div class="editor-columns">
      <Card>
        <NameField path={["title"]} label={t("sengoku-editor-title")} />
        <NameField path={["about"]} label={t("sengoku-editor-about")} long />
        <Faults path={[]} />
      </Card>
      <Card>
        <div class="grid">
          <SelectField path={["season"]} label={t("sengoku-editor-season")} options={survey.seasons} usual="spring" />
          <SelectField
            path={["weather"]}
            label={t("sengoku-editor-weather")}
            options={[...menu.value.weathers, { value: "rolled", label: t("sengoku-editor-rolled") }]}
            usual="clear"
          />
          <SelectField
            path={["defender"]}
            label={t("sengoku-editor-defender")}
            options={sides}
            none={t("sengoku-editor-meeting")}
          />
          <NumberField path={["turns"]} label={t("sengoku-editor-turns")} usual={survey.turns} min={1} max={30} />
        </div>
        <div>
          {["secret_lists", "campaign", "hints"].map((key) => (
            <FlagField key={key} path={[key]} label={t(`sengoku-editor-${key}`)} />
          ))}
        </div>
      </Card>
    </div>
  );
}
