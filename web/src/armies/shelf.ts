// The armies that this browser keeps, each as the text of its file.

import { json } from "../api/client";
import type { Enlistment, SavedArmy } from "../api/types.gen";
import { randomToken } from "../lib/shelf";
import { keep, load, remembered, remove } from "../lib/storage";
import { addWords } from "../lib/words";
import en from "./en.ftl?raw";
import ru from "./ru.ftl?raw";

addWords({ en, ru });

const ID_LENGTH = 13;

export interface ShelvedArmy extends Pick<SavedArmy, "ruleset" | "name" | "text"> {
  id: string;
  /** Tells it from others of the same name: the battle that it came out of, say. */
  origin?: string;
  /** When it was put on the shelf. */
  changed: number;
}

const ids = remembered<string[]>("armies", []);
const keyOf = (id: string) => `army:${id}`;
/** Those that a full storage would not take. */
const unkept = new Map<string, Omit<ShelvedArmy, "id">>();

/** The newest first. */
export function shelvedArmies(ruleset?: string): ShelvedArmy[] {
  return (Array.isArray(ids.value) ? ids.value : []).flatMap((id) => {
    const army = load(keyOf(id), unkept.get(id));
    return army && (ruleset === undefined || army.ruleset === ruleset) ? [{ ...army, id }] : [];
  });
}

function put({ id, ...army }: ShelvedArmy) {
  if (!keep(keyOf(id), army)) unkept.set(id, army);
  ids.set([id, ...shelvedArmies().flatMap((other) => (other.id === id ? [] : other.id))]);
}

/** Gives its id. The same file is kept once. */
export function shelveArmy({ ruleset, name, text }: SavedArmy, origin?: string): string {
  const same = shelvedArmies().find((army) => army.text === text);
  if (same) return same.id;
  const id = randomToken().slice(0, ID_LENGTH);
  put({ id, ruleset, name, text, origin, changed: Date.now() });
  return id;
}

/** Gives what puts it back. */
export function unshelveArmy(army: ShelvedArmy): () => void {
  remove([keyOf(army.id)]);
  ids.set(ids.value.filter((id) => id !== army.id));
  return () => put({ ...army, changed: Date.now() });
}

export function titleOf({ name, origin }: ShelvedArmy): string {
  return origin ? `${name} (${origin})` : name;
}

export const armiesApi = {
  read: (text: string) => json<SavedArmy>("internal/army", { body: { text } }),
  ofScenario: (scenario_text: string, second: boolean, signal?: AbortSignal) =>
    json<SavedArmy>("internal/army/of-scenario", { body: { scenario_text, second }, signal }),
  survivors: (token: string, seat: string, healed: boolean) =>
    json<SavedArmy>("internal/survivors", { token, query: { seat, healed: String(healed) } }),
  enlist: (body: Enlistment) => json<string>("internal/enlist", { body }),
};
