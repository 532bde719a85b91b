// The words that a ring scenario's lists are made of.

import { itemPaths, type Table, tableAt, wordsAt } from "../../../editor/kit";
import { maybe, t } from "../../kit";

export const SIDES = ["light", "dark"] as const;
export type Side = (typeof SIDES)[number];

export const SPIRIT = { light: "hope", dark: "hate" };

const FEATURES = ["dark", "daylight", "underground", "forest", "plain", "river", "hills", "marsh", "snow", "walls"];
const KINDS = [
  "dwarves",
  "elves",
  "men",
  "hobbits",
  "orcs",
  "trolls",
  "wolves",
  "spiders",
  "undead",
  "riders",
  "archers",
];
const TRIALS = ["battle", "melee", "ranged", "armour", "intimidate", "rally", "protect", "prepare"];

export const tagName = (tag: string) => maybe(`ring-editor-tag-${tag}`) ?? tag;

/** Those that reports translate, and the author's own from all over the scenario, since spellings must match. */
function tags(known: string[], used: string[]) {
  return [...new Set([...known, ...used])].map((value) => ({ value, label: tagName(value) }));
}

function inAbilities(document: Table, key: string): string[] {
  const abilities = SIDES.flatMap((side) => Object.values(tableAt(document, [side, "abilities"])));
  return abilities.flatMap((ability) => wordsAt(ability, [key]));
}

export function features(document: Table) {
  return tags(FEATURES, [...wordsAt(document, ["field"]), ...inAbilities(document, "field")]);
}

export function kinds(document: Table) {
  const units = SIDES.flatMap((side) => itemPaths(document, [side, "units"]));
  return tags(KINDS, [
    ...units.flatMap((unit) => wordsAt(document, [...unit, "kinds"])),
    ...inAbilities(document, "against"),
  ]);
}

export function trials() {
  return TRIALS.map((value) => ({ value, label: t(`ring-editor-trial-${value}`) }));
}
