import type { ComponentChildren } from "preact";
import type { HouseColumn } from "../../api/types.gen";
import { lang, t } from "../../lib/words";
import { Button } from "../../ui/controls";
import { Cited } from "../../ui/rule";
import type { Path, Value } from "../contract";
import { itemPaths, listAt, nameAt, numberAt, tableAt, withValue, wordsAt } from "../document";
import { EditingContext, Place, useEditing } from "../faults";
import { FlagField, NameField, NumberField, SelectField, WordField, WordsField } from "../fields";
import { isChanged, isOption, optionsOf, type Setting, same, valueIn } from "./settings";

/** A value as people read it. A table is too long for that. */
export function spell({ takes }: Setting, value: Value | undefined): string {
  if (typeof value === "number") return value.toLocaleString(lang.value).replace("-", "−");
  if (typeof value === "boolean") return t(value ? "house-yes" : "house-no");
  if (!("words" in takes)) return nameAt(value, []) ?? "";
  const labels = wordsAt(value, []).map((id) => takes.words.find((word) => word.value === id)?.label ?? id);
  return labels.join(", ").toLowerCase() || t("house-none");
}

/** One setting's control, with its rule if it is `cited` and, once it is changed, its default to go back to. */
export function SettingField({ setting, cited }: { setting: Setting; cited?: boolean }) {
  const { document, set } = useEditing();
  const { path, rule, title, takes } = setting;
  const changed = setting.default !== undefined && isChanged(document, setting);
  const usual = spell(setting, setting.default);
  const resettable = changed && takes.kind !== "flag";
  return (
    <div class={`house-setting house-${takes.kind}${changed ? " house-changed" : ""}`} data-setting={path.join(".")}>
      <Control setting={setting} />
      {(cited || resettable) && (
        <div class="house-notes">
          {cited && <Cited text={`§${rule}`} />}
          {resettable && (
            <Button
              kind="quiet"
              icon="undo"
              label={t("house-reset", { title, usual })}
              onClick={() => set(path, undefined)}
            >
              {usual ? t("house-usually", { usual }) : t("house-restore")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function Control({ setting }: { setting: Setting }) {
  const { document } = useEditing();
  const { path, title: label, takes, default: usual } = setting;
  switch (takes.kind) {
    case "number":
      return (
        <NumberField
          path={path}
          label={label}
          usual={numberAt(usual, [])}
          min={takes.least}
          max={takes.most}
          step={takes.step}
        />
      );
    case "flag":
      return isOption(setting) ? (
        <Whole path={["options"]} value={optionsOf(document)}>
          <FlagField path={path} label={label} />
        </Whole>
      ) : (
        <FlagField path={path} label={label} usual={usual === true} />
      );
    case "name":
      return <NameField path={path} label={label} usual={nameAt(usual, [])} />;
    case "dice":
      return <WordField path={path} label={label} />;
    case "set":
      return <WordsField path={path} label={label} options={takes.words} usual={wordsAt(usual, [])} />;
    case "faces":
    case "rows":
      return (
        <Whole path={path} value={valueIn(document, setting)} usual={usual}>
          <Place path={path}>
            <fieldset>
              <legend>{label}</legend>
              {takes.kind === "rows" && <Rows path={path} columns={takes.columns} />}
              {takes.kind === "faces" &&
                listAt(usual, []).map((_, face) => (
                  <SelectField key={face} path={[...path, face]} label={String(face + 1)} options={takes.words} />
                ))}
            </fieldset>
          </Place>
        </Whole>
      );
  }
}

/** Lets fields edit the parts of a value that the file must give whole, or not at all while it is as `usual`. */
function Whole(props: { path: Path; value?: Value; usual?: Value; children: ComponentChildren }) {
  const { path, value, usual, children } = props;
  const editing = useEditing();
  const set = (part: Path, to: Value | undefined, step?: string) => {
    const next = withValue(value, part.slice(path.length), to);
    editing.set(path, same(next, usual) ? undefined : next, step);
  };
  const document = tableAt(withValue(editing.document, path, value), []);
  return <EditingContext value={{ ...editing, document, set }}>{children}</EditingContext>;
}

function Rows({ path, columns }: { path: Path; columns: HouseColumn[] }) {
  const { document, set } = useEditing();
  const rows = listAt(document, path);
  // The first column must rise, so a new row starts one above the row that it follows.
  const follow = (at: number) => {
    const first = columns[0]?.path ?? [];
    set(path, rows.toSpliced(at + 1, 0, withValue(rows[at], first, (numberAt(rows[at], first) ?? 0) + 1) ?? {}));
  };
  const cell = (row: Path, number: number, { path, title, range }: HouseColumn) => {
    const field = { path: [...row, ...path], label: t("house-cell", { title, number }) };
    return range ? <NumberField {...field} min={range[0]} max={range[1]} /> : <WordField {...field} usual="—" />;
  };
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {itemPaths(document, path).map((row, at) => (
            <tr key={at}>
              {columns.map((column) => (
                <td key={column.title}>{cell(row, at + 1, column)}</td>
              ))}
              <td class="unbroken">
                <Button
                  kind="quiet"
                  icon="plus"
                  label={t("house-add-row", { number: at + 1 })}
                  onClick={() => follow(at)}
                />
                <Button
                  kind="quiet"
                  icon="bin"
                  label={t("house-remove-row", { number: at + 1 })}
                  disabled={rows.length === 1}
                  onClick={() => set(path, rows.toSpliced(at, 1))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
