// Saving all that this browser keeps, and taking it back.

import { api, json, send } from "../api/client";
import { shelvedArmies, titleOf } from "../armies/shelf";
import { nameAt } from "../editor/document";
import { type Draft, keyOf, put, shelf as scenarios, take } from "../editor/shelf";
import { saveFile } from "../lib/files";
import { shelf, shelve } from "../lib/shelf";
import { announce, keep, keysFrom, load, remembered } from "../lib/storage";
import { t } from "../lib/words";

/** Every battle is read or verified, on what may be a slow phone. */
const PATIENCE_MS = 600_000;
/** These tell what this browser has saved, which is no news for another. */
const OWN_KEYS = ["filed", "backed-up"];

const backedUp = remembered("backed-up", 0);

export interface StoredBattle {
  id: string;
  tip: string;
  title: string;
  turn_title: string;
  token: string;
}

export function storedBattles(): Promise<StoredBattle[]> {
  return json("device/battles");
}

export function storedLeagues(): Promise<{ id: string; tip: string; tokens: string[] }[]> {
  return json("device/leagues");
}

export function storedScenarios() {
  const describe = (id: string, draft: Draft & { changed?: number }) => ({
    id,
    draft,
    title: nameAt(draft.document, ["title"]) ?? t("scenario"),
    isSaved: (draft.changed ?? 0) < backedUp.value,
  });
  return scenarios.value.flatMap((id) => [take(id) ?? []].flat().map((draft) => describe(id, draft)));
}

export function storedArmies() {
  return shelvedArmies().map((army) => ({ ...army, title: titleOf(army), isSaved: army.changed < backedUp.value }));
}

/** The whole file, whichever seat the link is. */
export async function saveBattle(token: string, title: string) {
  saveFile(`${title}.gunbai`, await send("device/file", { token }, (response) => response.blob()));
}

export async function saveEverything() {
  const began = new Date();
  const keys = keysFrom("").filter((key) => !OWN_KEYS.includes(key));
  const settings = Object.fromEntries(keys.map((key) => [key, load(key, null)]));
  // A scenario that makes no file yet is still among the settings.
  const proofs = await Promise.allSettled(
    storedScenarios().map(async ({ title, draft: { document, comments } }) => [
      title,
      (await api.proofScenario({ document, comments })).text,
    ]),
  );
  const scenarios = proofs.flatMap((proof) => (proof.status === "fulfilled" ? [proof.value] : []));
  const body = { settings, scenarios, armies: storedArmies().map(({ title, text }) => [title, text]) };
  const zip = await send("device/backup", { body, patienceMs: PATIENCE_MS }, (response) => response.blob());
  saveFile(`gunbai-${began.toLocaleDateString("sv")}.zip`, zip);
  backedUp.set(began.getTime());
}

/** Adds what this browser lacks, and overwrites nothing. Gives the number of battles that were added or moved on. */
export async function restore(file: Blob): Promise<number> {
  const { tokens, settings } = await json<{ tokens: string[]; settings: Record<string, unknown> }>("device/restore", {
    body: { file: await base64(file) },
    patienceMs: PATIENCE_MS,
  });
  for (const [key, value] of Object.entries(settings)) restoreSetting(key, value);
  for (const token of tokens) if (!shelf.value.includes(token)) shelve(token);
  return tokens.length;
}

function restoreSetting(key: string, value: unknown) {
  const present = load<unknown>(key, null);
  if (present === null) keep(key, value, false);
  else if (Array.isArray(present) && Array.isArray(value)) {
    const all = new Set([...present, ...value].map((item) => JSON.stringify(item)));
    keep(
      key,
      [...all].map((item) => JSON.parse(item)),
    );
  } else if (key.startsWith(keyOf("")) && JSON.stringify(present) !== JSON.stringify(value)) {
    const other = value as Draft & { changed?: number };
    const id = `${key.slice(keyOf("").length)}-${other.changed}`;
    if (!take(id)) put(id, other);
  }
  announce(key);
}

function base64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
