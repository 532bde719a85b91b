import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LiveDesk } from "../api/types.gen";
import { useGame } from "../games/load";
import { useBack } from "../lib/back";
import { replaceAddress, useTitle } from "../lib/router";
import { shelve, successor } from "../lib/shelf";
import { t } from "../lib/words";
import { MissingPage } from "../pages/missing";
import { openTool } from "../referee/panel";
import { isReferee } from "../referee/tools";
import { hasSandbox, SandboxTab } from "../sandbox/tab";
import { Banner, BarButton, Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import logo from "../ui/logo.svg";
import { Ruleset } from "../ui/rule";
import { Chronicle } from "./chronicle";
import { Curtained, lastSeen, PassButton } from "./curtain";
import { DeadlineStrip } from "./deadline";
import { Ending } from "./ending";
import { Invitation } from "./invitation";
import { Menu } from "./menu";
import { Present } from "./present";
import { Rulings } from "./rulings";
import { Session, SessionContext } from "./session";
import { isMyMove, standing } from "./standing";

export function BattlePage({ token }: { token: string }) {
  const session = useMemo(() => new Session(token), [token]);
  useLayoutEffect(() => session.open(), [session]);
  const [desk, trouble] = [session.desk.value, session.trouble.value];
  const renewed = trouble?.wrongLink ? successor(token) : undefined;
  useLayoutEffect(() => void (renewed && replaceAddress(`/battle#${renewed}`)), [renewed]);

  if (trouble?.wrongLink) return renewed ? null : <MissingPage what="link" />;
  return (
    <SessionContext value={session}>
      {trouble && (
        <Banner>
          <p>{trouble.offline ? t("connection-lost") : trouble.message}</p>
          <p class="faint">{t("trying-again")}</p>
        </Banner>
      )}
      {desk?.battle.invited_to && <Invitation token={token} battle={desk.battle} />}
      {desk && !desk.battle.invited_to && (
        <Curtained token={token} battle={desk.battle}>
          <Table session={session} desk={desk} />
        </Curtained>
      )}
    </SessionContext>
  );
}

function Table({ session, desk }: { session: Session; desk: LiveDesk }) {
  const { battle } = desk;
  const game = useGame(battle.ruleset);
  /** The played turn that is being read, or null for the present or the ending. */
  const [reading, setReading] = useState<number | null>(null);
  /** The stage whose sandbox is open in place of the present. */
  const [tried, setTried] = useState<string | null>(null);
  const trying = reading === null && hasSandbox(desk) && tried === desk.stage;
  const show = (turn: number | null, sandbox = false) => {
    setReading(turn);
    setTried(sandbox ? desk.stage : null);
  };
  const tabs = useRef<HTMLElement>(null);
  const turnTo = (turn: number | null) => {
    show(turn);
    // The button that was pressed is about to go, and would take the keyboard's place with it.
    tabs.current?.focus({ preventScroll: true });
  };

  // A turn that has just ended is shown before the next is asked for.
  const seen = useRef(lastSeen.get(session.token) ?? battle);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = battle;
    if (battle.finished && !before.finished) turnTo(battle.last_report);
    else if (battle.turn > before.turn) turnTo(Math.min(before.turn, battle.last_report));
    // After a rewind, the turn that was being read may be no more.
    else if (battle.turn < before.turn || battle.last_report < before.last_report) turnTo(null);
  }, [battle]);
  useBack(reading !== null || trying ? () => show(null) : undefined);
  useEffect(() => shelve(session.token), [session]);
  useTitle(isMyMove(battle) ? `● ${t("your-move")} · ${battle.title}` : battle.title);

  // If a game's own pages cannot be loaded, the text box still plays it.
  const parts = game.value ?? (game.failure ? {} : null);
  const isHome = reading === null && !trying;
  const onward = battle.finished ? "to-ending" : isMyMove(battle) ? "to-your-move" : "to-present";
  return (
    <Ruleset value={battle.ruleset}>
      <div
        class="battle"
        aria-busy={session.busy.value}
        data-ruleset={battle.ruleset}
        data-turn={battle.turn}
        data-finished={battle.finished}
        data-moment={battle.you?.moment}
      >
        <header class="battle-bar">
          <a class="brand" href="/" aria-label={t("to-front")}>
            <img src={logo} alt="" width="36" height="36" />
          </a>
          <Menu session={session} desk={desk} />
          <div>
            <h1>{battle.title}</h1>
            <b>{battle.turn_title}</b>
            <span class={isMyMove(battle) ? "standing mine" : "standing"} role="status">
              {standing(battle)}
            </span>
          </div>
          <nav aria-label={t("battle-sections")} ref={tabs} tabIndex={-1}>
            <BarButton icon="flag" current={isHome} onClick={() => show(null)}>
              {t(battle.finished ? "tab-ending" : "tab-present")}
            </BarButton>
            <BarButton icon="book" current={reading !== null} onClick={() => setReading(battle.last_report)}>
              {t("tab-chronicle")}
            </BarButton>
            {hasSandbox(desk) && (
              <BarButton icon="flask" current={trying} onClick={() => show(null, true)}>
                {t("tab-sandbox")}
              </BarButton>
            )}
            {isReferee(battle) && (
              <BarButton icon="speech" onClick={() => openTool("forum")}>
                {t("tab-forum")}
              </BarButton>
            )}
            <PassButton token={session.token} battle={battle} />
          </nav>
        </header>
        <DeadlineStrip session={session} battle={battle} />
        {parts && trying && <SandboxTab session={session} desk={desk} Planner={parts.Planner} Player={parts.Player} />}
        {parts && isHome && !battle.finished && <Present session={session} desk={desk} Planner={parts.Planner} />}
        {isHome && battle.finished && <Ending token={session.token} desk={desk} />}
        {parts && reading !== null && (
          <Chronicle
            token={session.token}
            desk={desk}
            turn={reading}
            onTurn={setReading}
            Player={parts.Player}
            notices={<Rulings session={session} desk={desk} onRestore={() => show(null)} />}
            action={
              <Button kind={onward === "to-present" ? "plain" : "primary"} onClick={() => turnTo(null)}>
                {t(onward)}
                <Icon name="right" />
              </Button>
            }
          />
        )}
      </div>
    </Ruleset>
  );
}
