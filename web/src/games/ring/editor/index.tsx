import { houseRules } from "../../../editor/house";
import { type EditorModule, prefixed } from "../../../editor/kit";
import { t } from "../../kit";
import { ArmySection, freshUnit } from "./army";
import { BattleSection } from "./battle";
import en from "./en.ftl?raw";
import ru from "./ru.ftl?raw";
import { SIDES, SPIRIT } from "./words";

export default {
  words: [{ en, ru }],
  blank() {
    const armies = SIDES.map((side) => {
      const leader = { name: t("ring-editor-leader"), battle: 2, heart: 5, [SPIRIT[side]]: 4 };
      return [side, { name: t(`ring-editor-${side}`), leader, units: [freshUnit([])] }];
    });
    return { ruleset: "ring", title: t("editor-new-title"), ...Object.fromEntries(armies) };
  },
  sections: [
    { id: "battle", paths: [[]], Component: BattleSection },
    { id: "light", paths: [["light"]], Component: () => <ArmySection side="light" /> },
    { id: "dark", paths: [["dark"]], Component: () => <ArmySection side="dark" /> },
    houseRules("options", "house_rules"),
  ],
  labels: {
    ...prefixed("ring-stat-", ["tn", "endurance", "weary_at", "parry", "armour", "tasks", "might"]),
    ...prefixed("ring-editor-", ["title", "story", "field", "rounds", "pick", "leader", "heart", "abilities"]),
    ...prefixed("ring-editor-", ["wounds", "melee", "ranged", "damage", "injury"]),
    name: "editor-name",
    units: "editor-units",
    battle: "ring-editor-trial-battle",
    rating: "ring-dice",
  },
} satisfies EditorModule;
