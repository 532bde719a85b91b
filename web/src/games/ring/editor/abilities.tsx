import { useState } from "preact/hooks";
import {
  FlagField,
  Fold,
  freshKey,
  itemPaths,
  NameField,
  nameAt,
  Place,
  type Table,
  tableAt,
  useEditing,
  type Value,
  WordsField,
  wordsAt,
} from "../../../editor/kit";
import { Button, Chip, t } from "../../kit";
import { features, kinds, type Side, tagName, trials } from "./words";

const EFFECTS = ["favoured", "ill_favoured", "inspired"];

export function abilitiesOf(document: Table, side: Side) {
  const keys = Object.keys(tableAt(document, [side, "abilities"]));
  return keys.map((value) => ({ value, label: nameAt(document, [side, "abilities", value, "name"]) ?? value }));
}

/** Keys are made up here and never shown. An advantage is shared with the enemy by copying it, key and all (§N3). */
export function Abilities({ side }: { side: Side }) {
  const { document, set } = useEditing();
  const [open, setOpen] = useState<string | null>(null);
  const enemy = side === "light" ? "dark" : "light";
  const [own, theirs] = [abilitiesOf(document, side), abilitiesOf(document, enemy)];
  const isIn = (list: typeof own, key: string) => list.some(({ value }) => value === key);
  const add = (key: string, ability: Value) => {
    set([side, "abilities", key], ability);
    setOpen(key);
  };
  const invent = () => {
    const name = freshKey(
      t("ring-editor-new-ability"),
      own.map(({ label }) => label),
      " ",
    );
    add(
      freshKey(
        "ability",
        [...own, ...theirs].map(({ value }) => value),
      ),
      { name, favoured: ["melee"] },
    );
  };
  const remove = (key: string) => {
    for (const bearer of [[side, "leader"], ...itemPaths(document, [side, "units"])]) {
      const borne = wordsAt(document, [...bearer, "abilities"]);
      const left = borne.filter((other) => other.toLowerCase() !== key.toLowerCase());
      if (left.length < borne.length) set([...bearer, "abilities"], left.length > 0 ? left : undefined);
    }
    set([side, "abilities", key], undefined);
  };
  const shareable = theirs.filter(
    ({ value }) => tableAt(document, [enemy, "abilities", value]).advantage && !isIn(own, value),
  );
  return (
    <Place path={[side, "abilities"]}>
      <p class="faint">{t("ring-editor-abilities-about")}</p>
      {own.map(({ value: key, label }) => {
        const path = [side, "abilities", key];
        const about = ["field", "against"]
          .flatMap((when) => wordsAt(document, [...path, when]))
          .map(tagName)
          .join(", ");
        return (
          <Fold
            key={key}
            path={path}
            title={label}
            about={about}
            open={open === key}
            onToggle={(on) => setOpen(on ? key : null)}
          >
            <NameField path={[...path, "name"]} label={t("ring-editor-name")} usual={key} />
            <WordsField
              path={[...path, "field"]}
              label={t("ring-editor-when-field")}
              options={features(document)}
              open
            />
            <WordsField
              path={[...path, "against"]}
              label={t("ring-editor-when-against")}
              options={kinds(document)}
              open
            />
            <FlagField path={[...path, "advantage"]} label={t("ring-editor-advantage")} />
            {isIn(theirs, key) && tableAt(document, path).advantage && <p class="faint">{t("ring-editor-shared")}</p>}
            {EFFECTS.map((effect) => (
              <WordsField key={effect} path={[...path, effect]} label={t(`ring-editor-${effect}`)} options={trials()} />
            ))}
            <div class="row">
              <Button icon="bin" onClick={() => remove(key)}>
                {t("editor-remove")}
              </Button>
            </div>
          </Fold>
        );
      })}
      <div class="row">
        <Button icon="plus" onClick={invent}>
          {t("ring-editor-add-ability")}
        </Button>
      </div>
      {shareable.length > 0 && (
        <fieldset class="choice">
          <legend>{t("ring-editor-share")}</legend>
          {shareable.map(({ value, label }) => (
            <Chip key={value} onClick={() => add(value, tableAt(document, [enemy, "abilities", value]))}>
              {label}
            </Chip>
          ))}
        </fieldset>
      )}
    </Place>
  );
}
