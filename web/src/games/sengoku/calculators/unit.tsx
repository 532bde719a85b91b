// A unit is kept as the command line writes it, `samurai-spears,figures=9`, which makes a readable address.

import { Choice, Stepper, Toggle, t } from "../../kit";
import type { CalculatorMenu, MenuType } from "../types.gen";

const VALUES = ["figures", "fatigue", "skill", "equipment", "morale", "discipline"] as const;
const MOST_FATIGUE = 99;

interface Props {
  menu: CalculatorMenu;
  types?: MenuType[];
  /** 0 for the counter of the side that acts, and 1 for the other's. */
  side: 0 | 1;
  value: string;
  onChange(value: string): void;
}

export function UnitPicker({ menu, types = menu.types, side, value, onChange }: Props) {
  const [id = "", ...written] = value.split(",");
  const type = menu.types.find((type) => type.id === id);
  const label = ({ name, looks }: MenuType) => (
    <>
      {/* The server draws a counter from numbers alone, so it is safe as markup. */}
      <svg viewBox="-40 -30 80 60" aria-hidden="true" dangerouslySetInnerHTML={{ __html: looks[side] ?? "" }} />
      {name}
    </>
  );
  const options = types.map((type) => ({ value: type.id, label: label(type) }));
  return (
    <div class="stack tight sengoku-unit-picker">
      <Choice label={t("sengoku-calc-type")} value={id} options={options} onChange={onChange} />
      {type && <Changes menu={menu} type={type} written={written} onChange={onChange} />}
    </div>
  );
}

function Changes(props: Pick<Props, "menu" | "onChange"> & { type: MenuType; written: string[] }) {
  const { menu, type, written, onChange } = props;
  const usual = { ...type, fatigue: 0, formed: "yes", shields: "no" };
  const changes = new Map(written.map((change) => change.split("=", 2) as [string, string]));
  const set = (key: keyof typeof usual, to: number | string) => {
    if (to === usual[key]) changes.delete(key);
    else changes.set(key, String(to));
    onChange([type.id, ...[...changes].map((change) => change.join("="))].join(","));
  };
  const number = (key: (typeof VALUES)[number]) => Number(changes.get(key) ?? usual[key]) || 0;
  const holds = (key: "formed" | "shields") => (changes.get(key) ?? usual[key]) === "yes";
  const stepper = (key: (typeof VALUES)[number]) => (
    <Stepper
      key={key}
      label={t(`sengoku-calc-${key}`)}
      min={key === "figures" ? 1 : 0}
      max={key === "figures" ? menu.most_figures : key === "fatigue" ? MOST_FATIGUE : menu.most_value}
      value={number(key)}
      onChange={(to) => set(key, to)}
    />
  );
  const [common, rare] = [VALUES.slice(0, 2), VALUES.slice(2)];
  return (
    <>
      <div class="sengoku-steppers">
        {common.map(stepper)}
        {(["formed", "shields"] as const).map((key) => (
          <Toggle
            key={key}
            label={t(`sengoku-calc-${key}`)}
            value={holds(key)}
            onChange={(on) => set(key, on ? "yes" : "no")}
          />
        ))}
      </div>
      <details>
        <summary>{t("sengoku-calc-values", Object.fromEntries(rare.map((key) => [key, number(key)])))}</summary>
        <div class="sengoku-steppers">{rare.map(stepper)}</div>
      </details>
    </>
  );
}
