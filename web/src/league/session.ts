// Following a tournament or a campaign, and taking steps in it.

import { useEffect, useRef, useState } from "preact/hooks";
import { Failure, json, problemsOf } from "../api/client";
import type { LeagueSeat } from "../api/types.gen";
import { forgetLeague, type LeagueKind, rememberLeague } from "../lib/leagues";
import { useRemote } from "../lib/remote";
import { replaceAddress, useTitle } from "../lib/router";
import { randomToken } from "../lib/shelf";
import { load, save } from "../lib/storage";
import { lang, t } from "../lib/words";

const REFRESH_MS = 4000;

interface Page {
  seat: LeagueSeat;
  status: { title: string };
}

export function useLeague<P extends Page, Action>(kind: LeagueKind, link: string) {
  const look = (signal?: AbortSignal) => json<P>(`internal/${kind}`, { body: { link }, signal });
  const first = useRemote(look, link);
  const [later, setLater] = useState<{ page?: P; failure?: Failure }>({});
  // An answer to an earlier question must not replace that to a later one.
  const asked = useRef(0);
  const show = async (answer: Promise<P>) => {
    const number = ++asked.current;
    const page = await answer;
    if (number === asked.current) setLater({ page });
  };
  const refresh = () => show(look()).catch((error) => setLater(({ page }) => ({ page, failure: Failure.from(error) })));
  const stepping = useRef(0);
  useEffect(() => {
    // In another language, the latest page stays until it is told again: the first may be long out of date.
    if (later.page) void refresh();
    const poll = () => document.hidden || stepping.current > 0 || refresh();
    const timer = setInterval(poll, REFRESH_MS);
    document.addEventListener("visibilitychange", poll);
    return () => {
      asked.current++;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [lang.value]);

  /** A step whose answer was lost keeps its name, so that pressing again cannot take it twice. */
  const unanswered = useRef<{ text: string; request: string } | null>(null);
  const step = async (action: Action) => {
    const text = JSON.stringify(action);
    if (unanswered.current?.text !== text) unanswered.current = { text, request: randomToken() };
    stepping.current++;
    try {
      await show(json<P>(`internal/${kind}/step`, { body: { link, request: unanswered.current.request, action } }));
      unanswered.current = null;
    } finally {
      stepping.current--;
    }
  };

  const page = later.page ?? first.value;
  const failure = later.failure ?? (later.page ? undefined : first.failure);
  const title = page?.status.title;
  const role = page && roleOf(kind, page.seat);
  useTitle(title);
  useEffect(() => {
    // Only a link that stands for somebody is worth coming back by.
    if (!title || !role || page?.seat.role === "entrant") return;
    rememberLeague({ kind, token: link, title, role, plays: page?.seat.role === "member" });
  }, [title, role]);
  const isGone = failure?.wrongLink ?? false;
  useEffect(() => {
    const next = isGone && successor(link);
    if (isGone) forgetLeague(link);
    if (next) replaceAddress(`/${kind}#${next}`);
  }, [isGone]);
  return { page, isGone, problems: failure ? problemsOf(failure) : [], step, refresh };
}

export function roleOf(kind: LeagueKind, { role, name }: Pick<LeagueSeat, "role" | "name">): string {
  return t(`league-role-${role}`, { kind, name: name ?? "" });
}

/** The link that this browser got, or asked for, in exchange for another. */
export function successor(link: string): string {
  return load(`renewal:${link}`, "");
}

/** The token is kept before it is asked for, so that a lost answer cannot lose the place. */
export function nextToken(link: string): string {
  const token = successor(link) || randomToken();
  save(`renewal:${link}`, token);
  return token;
}

export async function renew(kind: LeagueKind, link: string) {
  const token = nextToken(link);
  await json("internal/league/link", { body: { link, old: link, new: token } });
  forgetLeague(link);
  replaceAddress(`/${kind}#${token}`);
}
