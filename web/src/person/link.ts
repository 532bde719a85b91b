// The personal link. The browser's storage stays the working copy, and this keeps the server's copy in step with it.

import { signal } from "@preact/signals";
import { Failure } from "../api/client";
import type { Belongings } from "../api/types.gen";
import { leagues } from "../lib/leagues";
import { randomToken, shelf, unsent } from "../lib/shelf";
import { announce, keysFrom, load, onSave, remembered, save } from "../lib/storage";
import { utcOffset } from "../lib/time";
import { type Lang, lang } from "../lib/words";
import { personApi } from "./api";
import { forgetRevisions, isPaper, syncPapers } from "./papers";
import { renewPush } from "./push";

const PAUSE_MS = 1000;
/** Of one request. */
const MOST_LINKS = 500;

export const person = remembered("person", "");
export const belongings = signal<Belongings | null>(null);
/** Why something is in this browser alone. */
export const unkept = signal<Failure | null>(null);
/** The link that this browser had was replaced on another device. */
export const wasReplaced = remembered("person-replaced", false);

/** The link that the server is known to have, and the language that it was last known to hold. */
const known = remembered<{ token?: string; lang?: Lang }>("person-known", {});

let last: Promise<unknown> = Promise.resolve();

/** One at a time, in this tab and, where the browser has locks, in all. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = last.then(async () => await (navigator.locks?.request("gunbai:person", work) ?? work()));
  last = result.catch(() => {});
  return result;
}

function become(token: string) {
  person.set(token);
  known.set({ token, lang: known.value.lang ?? lang.value });
}

/** Makes the link if there is none, and gives what it holds. */
async function open(): Promise<Belongings> {
  // Another tab may have made or replaced it an instant ago.
  if (load("person", "")) for (const key of ["person", "person-known"]) announce(key);
  if (!person.value) person.set(randomToken());
  if (known.value.token !== person.value) {
    await personApi.make(person.value);
    // The language may have been changed meanwhile, so the server's is not known.
    known.set({ token: person.value });
  }
  try {
    return await personApi.belongings(person.value);
  } catch (error) {
    if (!Failure.from(error).wrongLink) throw error;
    // The answer to a replacement that was made here may have been lost.
    const successor = load("person-next", "");
    save("person-next", null);
    if (successor) {
      become(successor);
    } else {
      wasReplaced.set(true);
      forgetRevisions();
      person.set(randomToken());
    }
    return open();
  }
}

async function exchange(): Promise<Belongings> {
  let held = await open();
  const token = person.value;
  const changes = unsent.value;
  const isNew = (link: string) => !held.battles.includes(link) && !held.forgotten.includes(link);
  const added = shelf.value
    .filter((link) => changes[link] === "held" || isNew(link))
    .slice(0, MOST_LINKS)
    .reverse();
  const forgotten = Object.keys(changes).filter((link) => changes[link] === "forgotten");
  const chosen = lang.value === known.value.lang ? undefined : lang.value;
  if (added.length > 0 || forgotten.length > 0 || chosen || held.utc_offset !== utcOffset()) {
    await personApi.update({ person: token, lang: chosen, utc_offset: utcOffset(), held: added, forgotten });
    unsent.set(Object.fromEntries(Object.entries(unsent.value).filter(([link, change]) => changes[link] !== change)));
    if (chosen) known.set({ token, lang: chosen });
    held = await personApi.belongings(token);
  }

  // What was changed here in the meantime stands, and goes with the next exchange.
  const all = [...new Set([...shelf.value, ...held.battles])];
  const stays = (link: string) =>
    (unsent.value[link] ?? (held.forgotten.includes(link) ? "forgotten" : "held")) === "held";
  if (all.filter(stays).join() !== shelf.value.join()) shelf.set(all.filter(stays));
  if (lang.value === known.value.lang && held.lang !== lang.value) {
    known.set({ token, lang: held.lang as Lang });
    lang.set(held.lang as Lang);
  }
  belongings.value = held;
  await renewPush(token, held.push_key).catch(console.warn);
  unkept.value = await syncPapers(token, held.papers);
  await followLeagues(token, held.leagues);
  return held;
}

/** It comes after the papers, which bring the leagues that other devices have opened. */
async function followLeagues(person: string, followed: string[]) {
  const own = leagues.value.filter(({ plays }) => plays).map(({ token }) => token);
  const held = own.filter((token) => !followed.includes(token));
  const forgotten = followed.filter((token) => !own.includes(token));
  if (held.length > 0 || forgotten.length > 0) await personApi.update({ person, held, forgotten });
}

let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;

/** Brings both copies up to date now. */
export function sync(): Promise<Belongings> {
  clearTimeout(timer);
  return inTurn(exchange).then(
    (held) => {
      failures = 0;
      return held;
    },
    (error) => {
      unkept.value = Failure.from(error);
      if (unkept.value.passing || unkept.value.status === 409) syncSoon(unkept.value.pauseMs(failures++));
      throw error;
    },
  );
}

function syncSoon(delayMs: number) {
  clearTimeout(timer);
  const isNeeded = () => person.value || shelf.value.length > 0 || keysFrom("").some(isPaper);
  timer = setTimeout(() => isNeeded() && sync().catch(() => {}), delayMs);
}

/** The new token is stored first, so that a lost answer cannot lock anybody out. */
export async function replaceLink() {
  await inTurn(async () => {
    const token = randomToken();
    save("person-next", token);
    await personApi.replace({ person: person.value, new: token });
    become(token);
    save("person-next", null);
  });
  await sync();
}

/** Makes a link from another device this browser's. What the browser holds is added to it. */
export async function adopt(token: string) {
  await personApi.belongings(token);
  await inTurn(async () => {
    unsent.set({});
    forgetRevisions();
    wasReplaced.set(false);
    known.set({});
    become(token);
  });
  await sync();
}

export function keepInStep() {
  onSave((key) => {
    const isChanged =
      isPaper(key) || key === "lang" || (key === "battles-unsent" && Object.keys(unsent.value).length > 0);
    if (isChanged) syncSoon(isPaper(key) ? PAUSE_MS : 0);
  });
  // Leaving sends what is waiting, and coming back fetches what other devices have done.
  addEventListener("visibilitychange", () => syncSoon(0));
  syncSoon(0);
}
