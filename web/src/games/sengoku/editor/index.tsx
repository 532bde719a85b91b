import { houseRules } from "../../../editor/house";
import { type EditorModule, prefixed } from "../../../editor/kit";
import { t } from "../../kit";
import { ArmiesSection } from "./armies";
import { BattleSection } from "./battle";
import en from "./en.ftl?raw";
import { FieldSection } from "./field";
import { openGrid, writeGrid } from "./plan";
import ru from "./ru.ftl?raw";
import { Starter } from "./starter";
import { SEATS } from "./survey";
import "./style.css";

const ARMY_KEYS = ["name", "units", "characters", "points", "shields", "hidden", "budget", "limits", "unpaid"];

export default {
  words: [{ en, ru }],
  blank() {
    const army = {
      units: ["ashigaru-spears"],
      characters: [
        { name: t("sengoku-editor-new-commander"), commander: true, war: 3, calm: 2, passion: 2, management: 3 },
      ],
    };
    const field = { map: writeGrid(openGrid(9, 8)) };
    return { ruleset: "sengoku", title: t("editor-new-title"), field, west: army, east: army };
  },
  sections: [
    { id: "field", paths: [["field"], ...SEATS.map((seat) => [seat])], Component: FieldSection },
    { id: "armies", paths: SEATS.flatMap((seat) => ARMY_KEYS.map((key) => [seat, key])), Component: ArmiesSection },
    { id: "battle", paths: [[]], Component: BattleSection },
    houseRules("types", "options", "house"),
  ],
  labels: {
    ...prefixed("sengoku-", ["figures", "skill", "equipment", "morale", "discipline", "fatigue", "budget"]),
    ...prefixed("sengoku-", ["war", "calm", "passion", "management", "charisma"]),
    ...prefixed("sengoku-editor-", ["title", "about", "season", "weather", "defender", "turns", "map", "points"]),
    ...prefixed("sengoku-editor-", ["shields", "hidden", "type", "count", "experience", "characters", "penalty"]),
    name: "editor-name",
    units: "editor-units",
    home_columns: "sengoku-editor-home",
    zone: "sengoku-editor-zones",
    zone_rows: "sengoku-editor-zone-rows",
  },
  Starter,
} satisfies EditorModule;
