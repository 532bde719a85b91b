import { houseRules } from "../../../editor/house";
import { type EditorModule, prefixed, type Section } from "../../../editor/kit";
import { t } from "../../kit";
import { Battle } from "./battle";
import en from "./en.ftl?raw";
import ru from "./ru.ftl?raw";
import { Side } from "./side";

const side = (id: string, at: number): Section => ({
  id,
  paths: [["sides", at]],
  Component: () => <Side at={at} />,
});

export default {
  words: [{ en, ru }],
  blank: () => ({
    ruleset: "d20",
    title: t("editor-new-title"),
    sides: ["first", "second"].map((id) => ({ id, name: t(`d20-army-${id}`), units: [{ preset: "cohort" }] })),
  }),
  sections: [
    {
      id: "battle",
      paths: [[]],
      Component: Battle,
    },
    side("first", 0),
    side("second", 1),
    houseRules("options", "house_rules", "loyalty_dc", "last_round"),
  ],
  labels: {
    ...prefixed("d20-unit-", ["men", "acr", "price"]),
    ...prefixed("d20-editor-", ["title", "briefing", "loyalty", "fortification", "penalties", "task", "steps", "id"]),
    ...prefixed("d20-editor-", ["level", "bab", "hp", "cr", "strategy", "ranks", "int_modifier", "seat"]),
    ...prefixed("d20-editor-", ["inspire", "stealth", "perception", "pursuit"]),
    name: "editor-name",
    units: "editor-units",
    position_to_win: "d20-editor-goal",
  },
} satisfies EditorModule;
