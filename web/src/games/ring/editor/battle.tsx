import {
  type Editing,
  Faults,
  isTable,
  NameField,
  NumberField,
  numberAt,
  Place,
  WordsField,
} from "../../../editor/kit";
import { Card, Toggle, t } from "../../kit";
import { features, SIDES } from "./words";

const MOST_UNITS = 24;

export function BattleSection({ document, set }: Editing) {
  const apart = isTable(document.pick);
  const pick = numberAt(document, apart ? ["pick", "light"] : ["pick"]);
  const part = (on: boolean) => set(["pick"], on ? { light: pick ?? MOST_UNITS, dark: pick ?? MOST_UNITS } : pick);
  return (
    <div class="editor-columns">
      <Card>
        <NameField path={["title"]} label={t("ring-editor-title")} />
        <NameField path={["story"]} label={t("ring-editor-story")} long />
        <Faults path={[]} />
      </Card>
      <Card>
        <WordsField path={["field"]} label={t("ring-editor-field")} options={features(document)} open />
        <NumberField path={["rounds"]} label={t("ring-editor-rounds")} usual={5} min={1} max={30} />
        {apart ? (
          <Place path={["pick"]} class="editor-numbers">
            {SIDES.map((side) => (
              <NumberField
                key={side}
                path={["pick", side]}
                label={t(`ring-editor-pick-${side}`)}
                min={1}
                max={MOST_UNITS}
              />
            ))}
          </Place>
        ) : (
          <NumberField path={["pick"]} label={t("ring-editor-pick")} min={1} max={MOST_UNITS} />
        )}
        <Toggle label={t("ring-editor-pick-apart")} value={apart} onChange={part} />
      </Card>
    </div>
  );
}
