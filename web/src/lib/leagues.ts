// The tournaments and campaigns that this browser has opened.

import { load, remembered, save } from "./storage";

export type LeagueKind = "tournament" | "campaign";

export interface KnownLeague {
  kind: LeagueKind;
  token: string;
  title: string;
  /** Who its holder is there, in words. */
  role: string;
  /** Its holder plays there, so the personal link follows it. */
  plays?: boolean;
}

/** Each has a key of its own in the storage, which the personal link keeps too. */
const tokens = remembered<string[]>("leagues", []);
const keyOf = (token: string) => `league:${token}`;

export const leagues = {
  get value(): KnownLeague[] {
    return tokens.value.flatMap((token) => load<KnownLeague | null>(keyOf(token), null) ?? []);
  },
};

export function rememberLeague(league: KnownLeague) {
  if (JSON.stringify(load(keyOf(league.token), null)) === JSON.stringify(league)) return;
  save(keyOf(league.token), league);
  tokens.set([league.token, ...tokens.value.filter((token) => token !== league.token)]);
}

export function forgetLeague(token: string) {
  save(keyOf(token), null);
  tokens.set(tokens.value.filter((known) => known !== token));
}

/** Notes where a battle was entered from, so that its page can lead back. */
export function enterBattle(battle: string, league: string) {
  save(`league-of:${battle}`, league);
}

export function leagueOf(battle: string): KnownLeague | undefined {
  return leagues.value.find(({ token }) => token === load(`league-of:${battle}`, ""));
}
