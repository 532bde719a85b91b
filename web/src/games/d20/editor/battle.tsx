import { type Editing, FlagField, listAt, NameField, NumberField, Place } from "../../../editor/kit";
import { Button, Card, Document, t } from "../../kit";
import { useSketch } from "./sketch";

export function Battle({ document, set }: Editing) {
  const sketch = useSketch();
  const sides = listAt(document, ["sides"]);
  return (
    <div class="editor-columns">
      <Card title={t("d20-editor-battle")}>
        <NameField path={["title"]} label={t("d20-editor-title")} />
        <NameField path={["briefing"]} label={t("d20-editor-briefing")} long />
        <NumberField path={["position_to_win"]} label={t("d20-editor-goal")} min={1} {...sketch?.goal} />
        <div>
          <FlagField path={["coast"]} label={t("d20-coast")} />
          <FlagField path={["referee"]} label={t("d20-editor-referee")} usual />
          {document.referee !== false && <FlagField path={["quick_fights"]} label={t("d20-editor-quick")} />}
        </div>
        {document.referee === false && <p class="faint">{t("d20-editor-no-referee")}</p>}
        <Place path={["sides"]}>
          {sides.length > 2 && (
            <Button icon="bin" onClick={() => set(["sides"], sides.slice(0, 2))}>
              {t("d20-editor-two-sides")}
            </Button>
          )}
        </Place>
      </Card>
      <Card title={t("d20-face-to-face")}>
        {sketch?.muster.scenario ? (
          <Document blocks={sketch.muster.comparison.slice(1)} unfolded />
        ) : (
          <p class="faint">{t("d20-need-both")}</p>
        )}
      </Card>
    </div>
  );
}
