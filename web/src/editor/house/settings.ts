// What the server says can be changed, against what the document says.

import type { HouseSetting } from "../../api/types.gen";
import { fold } from "../../lib/words";
import type { Path, Table, Value } from "../contract";
import { isTable, listAt, nameAt, tableAt, valueAt } from "../document";

/** A setting that the scenario added has no default. */
export type Setting = Omit<HouseSetting, "default"> & { default?: Value };

/** The settings of one table of the file, such as a unit type. */
export interface Line {
  path: Path;
  title: string;
  settings: Setting[];
}

/** The table to which a scenario may add lines of its own. */
export const TYPES = "types";

export function isOption({ takes, line }: Setting): boolean {
  return takes.kind === "flag" && line === null;
}

export function same(one: Value | undefined, other: Value | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = [...Object.keys(one), ...Object.keys(other)];
  return keys.every((key) => same((one as Table)[key], (other as Table)[key]));
}

/** Options that the file gives as a list, as the table of flags that means the same. */
export function optionsOf(document: Table): Table {
  if (isTable(document.options)) return document.options;
  return Object.fromEntries(listAt(document, ["options"]).map((id) => [String(id), true]));
}

function written(document: Table, { path }: Setting): Value | undefined {
  return valueAt({ ...document, options: optionsOf(document) }, path);
}

export function valueIn(document: Table, setting: Setting): Value | undefined {
  return written(document, setting) ?? setting.default;
}

export function isChanged(document: Table, setting: Setting): boolean {
  const [value, usual] = [written(document, setting), setting.default];
  if (value === undefined) return false;
  if (setting.takes.kind !== "set") return !same(value, usual);
  return !same(listAt(value, []).toSorted(), listAt(usual, []).toSorted());
}

export function linesOf(settings: Setting[]): Line[] {
  const lines = new Map<string, Line>();
  for (const setting of settings.filter(({ line }) => line !== null)) {
    const path = setting.path.slice(0, -1);
    const line = lines.get(JSON.stringify(path)) ?? { path, title: setting.line ?? "", settings: [] };
    lines.set(JSON.stringify(path), { ...line, settings: [...line.settings, setting] });
  }
  return [...lines.values()];
}

/** The built-in types and the document's own. One that is `like` an earlier type has that one's values as defaults. */
export function typesOf(document: Table, builtIn: Line[]): Line[] {
  const types = new Map(builtIn.map((line) => [line.path[1], line]));
  for (const id of Object.keys(tableAt(document, [TYPES]))) {
    const [path, own] = [[TYPES, id], types.get(id)];
    const model = types.get(String(valueAt(document, [...path, "like"])));
    const title = nameAt(document, [...path, "name"]) ?? own?.title ?? id;
    const settings = (builtIn[0]?.settings ?? []).map((setting, at) => {
      const inherited = setting.takes.kind === "name" ? undefined : model?.settings[at];
      const usual = inherited ? valueIn(document, inherited) : own?.settings[at]?.default;
      return { ...setting, path: [...path, ...setting.path.slice(-1)], line: title, default: usual };
    });
    types.set(id, { path, title, settings });
  }
  return [...types.values()];
}

export function matches({ path, rule, chapter, line, title }: Setting, search: string): boolean {
  const wording = fold(`§${rule} ${chapter} ${line ?? ""} ${title} ${path.join(".")}`);
  return fold(search)
    .split(/\s+/)
    .every((word) => wording.includes(word));
}
