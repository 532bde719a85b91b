import { useState } from "preact/hooks";
import { json } from "../../api/client";
import type { TournamentAction, TournamentMatch, TournamentPage } from "../../api/types.gen";
import { rememberLeague } from "../../lib/leagues";
import { useRemote } from "../../lib/remote";
import { go, wholeAddress } from "../../lib/router";
import { DAY, HOUR, tellLength, tellTime } from "../../lib/time";
import { t } from "../../lib/words";
import { Button, Card, CopyButton, Notice } from "../../ui/controls";
import { Document } from "../../ui/document";
import { TextField } from "../../ui/fields";
import { Problems } from "../../ui/problems";
import { BattleLink, Do, Gone, Heading, Keeping, LinkField, LocalWarning } from "../parts";
import { nextToken, renew, successor, useLeague } from "../session";
import { Players, ResultForm } from "./organiser";

export interface Shown {
  page: TournamentPage;
  step(action: TournamentAction): Promise<void>;
}

export function TournamentScreen({ link }: { link: string }) {
  const { page, isGone, problems, step, refresh } = useLeague<TournamentPage, TournamentAction>("tournament", link);
  if (isGone) return <Gone />;
  if (!page) return <Problems problems={problems} />;
  const { seat, status } = page;
  const shown = { page, step };
  const earlier = Array.from({ length: Math.max(0, status.round - 1) }, (_, index) => index + 1);
  return (
    <div class="league stack">
      <Heading kind="tournament" seat={seat} title={status.title} about={status.terms} />
      <Notice tone={status.finished ? "good" : "plain"}>{status.progress}</Notice>
      <Problems problems={problems} />
      {seat.role === "entrant" && <Join link={link} page={page} />}
      {seat.role === "invited" && (
        <Card title={t("tournament-invited", { name: seat.name ?? "" })}>
          <p>{t("tournament-invited-about")}</p>
          <Do kind="primary" run={() => renew("tournament", link)}>
            {t("tournament-accept")}
          </Do>
        </Card>
      )}
      {seat.role === "member" && !status.finished && <Yours {...shown} />}
      {seat.role === "referee" && status.round === 0 && <Gathering {...shown} />}
      {status.round > 0 && (
        <Card title={t("tournament-round", { round: status.round })}>
          {status.check_in_until !== null && <CheckIn {...shown} until={status.check_in_until} />}
          <Round {...shown} round={status.round} />
        </Card>
      )}
      {page.tables.length > 0 && (
        <Card>
          <Document blocks={page.tables} />
        </Card>
      )}
      {(status.round === 0 || (seat.role === "referee" && !status.finished)) && <Players {...shown} />}
      {earlier.toReversed().map((round) => (
        <details key={round} class="card">
          <summary>{t("tournament-round", { round })}</summary>
          <Round {...shown} round={round} />
        </details>
      ))}
      <Keeping kind="tournament" link={link} seat={seat} title={status.title} refresh={refresh} />
    </div>
  );
}

function Join({ link, page: { status } }: { link: string; page: TournamentPage }) {
  const [name, setName] = useState("");
  const own = useOwnPlace(link);
  const join = async () => {
    const token = nextToken(link);
    await json("internal/tournament/join", { body: { link, name, token } });
    rememberLeague({ kind: "tournament", token, title: status.title, role: name });
    go(`/tournament#${token}`);
  };
  if (own) {
    return (
      <a class="button primary" href={`/tournament#${own}`}>
        {t("tournament-to-own")}
      </a>
    );
  }
  if (status.round > 0) return null;
  return (
    <Card title={t("tournament-join")}>
      <TextField label={t("tournament-your-name")} value={name} onChange={setName} />
      <Do kind="primary" run={join}>
        {t("tournament-join")}
      </Do>
    </Card>
  );
}

/** The link that this browser joined with, if it has and that still works. */
function useOwnPlace(link: string): string | undefined {
  const token = successor(link);
  const ask = () => json("internal/tournament", { body: { link: token } }).then(() => token);
  return useRemote(token ? ask : null, null).value;
}

function Gathering({ page: { seat, status }, step }: Shown) {
  const entry = seat.links.find(({ role }) => role === "entrant")?.token ?? "";
  return (
    <Card title={t("tournament-gather")}>
      <p>{t("tournament-gather-about")}</p>
      <LocalWarning />
      <LinkField kind="tournament" link={entry} label={t("league-role-entrant")} />
      <div class="row">
        <CopyButton text={wholeAddress(`/tournament#${entry}`)}>{t("copy-link")}</CopyButton>
        <a class="button plain" href={`/tournament#${entry}`}>
          {t("tournament-play-too")}
        </a>
      </div>
      <Do kind="primary" run={() => step({ do: "begin" })}>
        {t("tournament-begin", { players: status.standings.length })}
      </Do>
    </Card>
  );
}

function Yours({ page: { seat, status }, step }: Shown) {
  const player = seat.name ?? "";
  const own = status.standings.find((standing) => standing.player === player);
  if (!own || own.withdrawn) return <Notice>{t("tournament-you-left")}</Notice>;
  const open = status.matches.filter(({ finished, players }) => !finished && players.includes(player));
  const question = { title: t("tournament-leave"), about: t("tournament-leave-about"), yes: t("tournament-leave") };
  return (
    <Card title={t("tournament-yours")}>
      {open.length === 0 && <p>{t(status.round ? "tournament-wait-round" : "tournament-wait-start")}</p>}
      {open.map(({ id, players, sides, started, standing }) => {
        const side = players.indexOf(player);
        return (
          <div key={id} class="row">
            <p>
              {t("tournament-against", { side: sides[side] ?? "", enemy: players[1 - side] ?? "" })}{" "}
              {!started && !own.awaited && <span class="faint">({standing})</span>}
            </p>
            <BattleLink token={seat.battles[id]} />
          </div>
        );
      })}
      <div class="row">
        {own.awaited && (
          <Do kind="primary" run={() => step({ do: "check_in", player })}>
            {t("tournament-check-in")}
          </Do>
        )}
        <Do kind="quiet" question={question} run={() => step({ do: "withdraw", player })}>
          {t("tournament-leave")}
        </Do>
      </div>
    </Card>
  );
}

function CheckIn({ page, step, until }: Shown & { until: number }) {
  return (
    <div class="row">
      <p>{t("tournament-check-in-until", { time: tellTime(until) })}</p>
      {page.seat.role === "referee" &&
        [HOUR, DAY].map((seconds) => (
          <Do key={seconds} kind="quiet" run={() => step({ do: "extend", seconds })}>
            {t("tournament-extend", { length: tellLength(seconds) })}
          </Do>
        ))}
    </div>
  );
}

function Round({ page, step, round }: Shown & { round: number }) {
  const { seat, status } = page;
  const [ruled, setRuled] = useState<TournamentMatch | null>(null);
  const bye = status.byes[round - 1];
  return (
    <>
      <ul class="list">
        {status.matches
          .filter((match) => match.round === round)
          .map((match) => {
            const pair = match.players.join(" — ");
            return (
              <li key={match.id}>
                <div>
                  <BattleLink token={seat.battles[match.id]}>{pair}</BattleLink>
                  <p class="faint">{match.standing}</p>
                </div>
                {seat.role === "referee" && (
                  <Button
                    kind="quiet"
                    icon="pen"
                    label={t("tournament-result-of", { pair })}
                    onClick={() => setRuled(match)}
                  />
                )}
              </li>
            );
          })}
      </ul>
      {bye && <p class="faint">{t("tournament-bye", { name: bye })}</p>}
      {ruled && <ResultForm match={ruled} step={step} onClose={() => setRuled(null)} />}
    </>
  );
}
