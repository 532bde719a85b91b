// What a game gives the scenario editor, and what it gets. A game imports all this, and the fields, from `./kit`.

import type { ComponentType } from "preact";
import type { ScenarioFault } from "../api/types.gen";
import type { Lang } from "../lib/words";

/** A scenario's TOML as plain JSON of the same shape. It may come from a faulty file, so trust no value's type. */
export type Value = string | number | boolean | Value[] | Table;
export type Table = { [key: string]: Value | undefined };

/** Keys and indexes from the top of the document: `["west", "units", 2, "figures"]`. */
export type Path = readonly (string | number)[];

/** `message`, `hint`, and the `path` of the value at fault, or of the key that is missing. */
export type Fault = ScenarioFault;

/** The props of a section. Anything inside one gets the same from `useEditing()`. */
export interface Editing {
  document: Table;
  /**
   * Puts a value at a path, making the tables that lead to it. `undefined` removes the key or the list's item, and any
   * table that this leaves empty. Changes in a row with the same `step`, and all those made by one event, are undone
   * together.
   */
  set(path: Path, value: Value | undefined, step?: string): void;
  /** Every fault of the document, a moment behind it. */
  faults: Fault[];
  /** The document as TOML, as far behind as the faults. Empty until the first answer. */
  text: string;
  /** Those two are of an earlier document. A fault's path may then name another item, so nothing may be mended by it. */
  stale: boolean;
}

/** A tab. */
export interface Section {
  /** Its title is the message `GAME-editor-ID`. */
  id: string;
  /** What it edits. A fault leads to the section with the longest of these that its path begins with. */
  paths: Path[];
  Component: ComponentType<Editing>;
}

/** The default export of `games/ID/editor/index.tsx`, which is found by its path and loaded after the game's words. */
export interface EditorModule {
  /** Fluent sources. Begin every key with the game's id. */
  words: Record<Lang, string>[];
  /** The least scenario that can be played, named in the reader's language. */
  blank(): Table;
  sections: Section[];
  /** The message that names a key's field in the list of faults. */
  labels: Record<string, string>;
  /** A further way to begin, shown beside the built-in scenarios. It hands a scenario's TOML to `open`. */
  Starter?: ComponentType<{ open(text: string): Promise<void> }>;
}
