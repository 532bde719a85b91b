// All that a game's editor needs from the shell. docs/web.md walks through it.

export { ArmyShelf } from "./armies";
export type { Editing, EditorModule, Fault, Path, Section, Table, Value } from "./contract";
export {
  freshKey,
  isTable,
  itemPaths,
  listAt,
  nameAt,
  numberAt,
  startsWith,
  tableAt,
  textAt,
  valueAt,
  withValue,
  wordsAt,
} from "./document";
export { EditingContext, Faults, Place, useEditing } from "./faults";
export { FlagField, NameField, NumberField, SelectField, WordField, WordsField } from "./fields";
export { HeroImport } from "./hero";
export { prefixed } from "./labels";
export { Fold, ListField } from "./list";
